import { Client, Events, GatewayIntentBits, Options } from 'discord.js';
import type { Bot } from './bot.ts';
import { listenerFor } from './events.ts';

export interface Sharding {
  readonly count: number;
  readonly ids: readonly number[];
}

export const shardOf = (guildId: string, count: number): number =>
  Number((BigInt(guildId) >> 22n) % BigInt(count));

export interface GatewayOptions {
  readonly token: string;
  readonly apiUrl: string;
  readonly sharding: Sharding;
  readonly onShard: (shard: number, up: boolean) => void;
  /** Discord has closed a shard for good, with this close code. */
  readonly onRefused: (code: number) => void;
  readonly report: (error: unknown) => void;
}

/**
 * The bot's connection to Discord. It reads raw events, because the library holds its own back
 * until every server has arrived, which can use up an interaction's three seconds.
 */
export class Gateway {
  readonly #client: Client;
  readonly #token: string;
  #listening = true;

  constructor(bot: Bot, { token, apiUrl, sharding, onShard, onRefused, report }: GatewayOptions) {
    const keepSelf = {
      maxSize: 0,
      keepOverLimit: ({ id }: { id: string }) => id === this.#client.user?.id,
    };
    this.#token = token;
    this.#client = new Client({
      // Neither is privileged. Messages are only counted, to know when a table has scrolled away.
      intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages],
      rest: { api: apiUrl },
      shardCount: sharding.count,
      shards: [...sharding.ids],
      // Interactions carry all that the bot needs, so it keeps no people and no messages.
      makeCache: Options.cacheWithLimits({
        MessageManager: 0,
        GuildEmojiManager: 0,
        GuildStickerManager: 0,
        ThreadMemberManager: 0,
        GuildMemberManager: keepSelf,
        UserManager: keepSelf,
      }),
    });
    const listen = listenerFor(bot);
    const down = (shard: number): void => {
      bot.shardDown(shard);
      onShard(shard, false);
    };
    this.#client
      .on(Events.Raw, (dispatch, shard) => {
        if (!this.#listening) return;
        listen(dispatch, shard);
        if (dispatch.t === 'READY' || dispatch.t === 'RESUMED') onShard(shard, true);
      })
      .on(Events.ShardReconnecting, down)
      .on(Events.ShardDisconnect, ({ code }, shard) => {
        down(shard);
        onRefused(code);
      })
      .on(Events.ShardError, report)
      .on(Events.Error, report);
  }

  async connect(): Promise<void> {
    await this.#client.login(this.#token);
  }

  async close(): Promise<void> {
    this.#listening = false;
    await this.#client.destroy();
  }
}
