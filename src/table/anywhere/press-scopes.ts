import { type APIInteraction, ApplicationIntegrationType, InteractionType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { channelScopeId, isServer } from '../../base/scope.ts';
import { subjectOf } from '../../platform/discord/buttons.ts';
import { locationOf } from '../../platform/discord/index.ts';
import type { Tables } from '../tables.ts';

const involvesUserInstall = (interaction: APIInteraction): boolean =>
  [interaction, interaction.message?.interaction_metadata].some(
    (one) => one?.authorizing_integration_owners?.[ApplicationIntegrationType.UserInstall],
  );

/** Keeps a match in its channel's scope when the server adds the bot in the middle of it. */
export class PressScopes {
  readonly #tables: Tables;
  /** Ids that name no table of a channel's scope. A table never changes scope, so each is read once. */
  readonly #others = new LRUCache<string, true>({ max: 10_000 });

  constructor(tables: Tables) {
    this.#tables = tables;
  }

  async scopeOf(interaction: APIInteraction): Promise<string> {
    const { scopeId, channelId } = locationOf(interaction);
    if (interaction.type !== InteractionType.MessageComponent) return scopeId;
    const id = subjectOf(interaction.data.custom_id);
    if (!id || !isServer(scopeId) || !involvesUserInstall(interaction)) return scopeId;
    if (this.#others.has(id)) return scopeId;
    const earlier = channelScopeId(channelId, scopeId);
    if (await this.#tables.load({ scopeId: earlier, id })) return earlier;
    this.#others.set(id, true);
    return scopeId;
  }
}
