import { isDeepStrictEqual } from 'node:util';
import { commandList, USER_COMMAND } from '../core/command-schema.ts';
import { Refusal } from '../core/errors.ts';
import { BOT_ID, type Command, type UserCommand } from '../core/model.ts';
import { userPayload } from '../core/payloads.ts';
import { ok } from '../core/requests.ts';
import { parseBody } from '../core/schema.ts';
import type { Handler } from './route.ts';

export const gateway: Handler = (world) =>
  ok({
    url: world.gatewayUrl,
    shards: world.recommendedShards,
    session_start_limit: { ...world.logins.limit(), max_concurrency: 16 },
  });

export const currentUser: Handler = ({ bot }) => ok(userPayload(bot));

/** A new application's default install settings, which lack the `bot` scope. */
const COMMANDS_ONLY = {
  oauth2_install_params: { scopes: ['applications.commands'], permissions: '0' },
};

export const application: Handler = ({ bot, guilds, allowsUserInstalls, portal }) =>
  ok({
    id: BOT_ID,
    name: bot.name,
    icon: null,
    description: '',
    bot: userPayload(bot),
    bot_public: true,
    bot_require_code_grant: false,
    interactions_endpoint_url: null,
    approximate_guild_count: [...guilds.values()].filter(({ hasBot }) => hasBot).length,
    flags: 0,
    integration_types_config: { 0: COMMANDS_ONLY, ...(allowsUserInstalls && { 1: COMMANDS_ONLY }) },
    ...portal,
  });

export const getCommands: Handler = ({ commands, userCommands, entryPoint }, { params, query }) => {
  if (params[0] !== BOT_ID) return new Refusal('missingAccess');
  const withTranslations = query.with_localizations === 'true';
  const own = [...commands, ...userCommands].map((command) =>
    commandPayload(command, withTranslations),
  );
  return ok(entryPoint ? [entryPoint, ...own] : own);
};

export const putCommands: Handler = (world, { params, body }) => {
  if (params[0] !== BOT_ID) return new Refusal('missingAccess');
  const { entryPoint } = world;
  const isEntryPoint = (sent: { name?: string; type?: number } | null): boolean =>
    entryPoint !== undefined && sent?.type === entryPoint.type && sent.name === entryPoint.name;
  if (entryPoint && Array.isArray(body) && !body.some(isEntryPoint))
    return new Refusal('removesEntryPoint');
  const others = Array.isArray(body) ? body.filter((sent) => !isEntryPoint(sent)) : body;
  const definitions = parseBody(commandList(world.allowsUserInstalls), others);
  if (definitions instanceof Refusal) return definitions;
  const before = [...world.commands, ...world.userCommands];
  const registered = definitions.map((definition) => {
    const old = before.find(({ name }) => name === definition.name);
    if (old && isDeepStrictEqual(old, { ...definition, id: old.id, version: old.version }))
      return old;
    return { ...definition, id: old?.id ?? world.ids.next(), version: world.ids.next() };
  });
  world.commands = registered.filter((command) => command.type !== USER_COMMAND);
  world.userCommands = registered.filter((command) => command.type === USER_COMMAND);
  return ok(registered.map((command) => commandPayload(command, true)));
};

/** Discord fills in a command's defaults, and leaves out its options' false and empty fields. */
function commandPayload(command: Command | UserCommand, withTranslations: boolean): object {
  const tidy = (key: string, value: unknown): unknown => {
    if (key.endsWith('_localizations') && !withTranslations) return undefined;
    if (value === null || (Array.isArray(value) && value.length === 0)) return undefined;
    return value === false && (key === 'required' || key === 'autocomplete') ? undefined : value;
  };
  return {
    application_id: BOT_ID,
    type: 1,
    description: '',
    default_member_permissions: null,
    dm_permission: true,
    contexts: null,
    integration_types: [0],
    nsfw: false,
    ...(withTranslations && { name_localizations: null, description_localizations: null }),
    ...JSON.parse(JSON.stringify(command, tidy)),
  };
}
