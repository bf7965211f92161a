import {
  type APIApplication,
  ApplicationIntegrationType,
  OAuth2Scopes,
  UserFlags,
} from 'discord.js';

/** What the host has set in the Developer Portal, as far as the application shows it. */
export interface Portal {
  /** Public Bot: anyone may add it, and not only its owner. */
  readonly isPublic: boolean;
  readonly needsCodeGrant: boolean;
  readonly isVerified: boolean;
  /** Discord's own estimate. */
  readonly servers: number;
  /** What the profile's Add App button asks of a server. Unset if it is absent, or leads to the host's own page. */
  readonly defaultInstall: { readonly addsBot: boolean; readonly permissions: bigint } | undefined;
  readonly hasInstallLink: boolean;
  readonly privacyUrl: string | undefined;
  readonly hasTerms: boolean;
  readonly hasDescription: boolean;
  readonly hasTags: boolean;
  readonly hasSupportServer: boolean;
}

export function portalOf(application: APIApplication): Portal {
  const { integration_types_config: types, custom_install_url: customUrl, bot } = application;
  const params =
    types?.[ApplicationIntegrationType.GuildInstall]?.oauth2_install_params ??
    application.install_params;
  return {
    isPublic: application.bot_public,
    needsCodeGrant: application.bot_require_code_grant,
    isVerified: ((bot?.public_flags ?? 0) & UserFlags.VerifiedBot) !== 0,
    servers: application.approximate_guild_count ?? 0,
    defaultInstall:
      params && !customUrl
        ? {
            addsBot: params.scopes.includes(OAuth2Scopes.Bot),
            permissions: BigInt(params.permissions),
          }
        : undefined,
    hasInstallLink: Boolean(params || customUrl),
    privacyUrl: application.privacy_policy_url || undefined,
    hasTerms: Boolean(application.terms_of_service_url),
    hasDescription: Boolean(application.description),
    hasTags: Boolean(application.tags?.length),
    hasSupportServer: Boolean(application.guild_id),
  };
}
