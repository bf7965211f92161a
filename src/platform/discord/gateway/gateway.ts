import {
  Client,
  Events,
  type GatewayDispatchPayload,
  GatewayIntentBits,
  type Guild,
  type IShardingStrategy,
  Options,
  SimpleShardingStrategy,
} from 'discord.js';
import type { Connection } from '../../jobs/uptime.ts';

import { isLongLimit } from './application.ts';
import { ShardConnection } from './connection.ts';
import { type OnLoginWait, reserveThrottler } from './logins.ts';

interface Sharding {
  readonly count: number;
  readonly ids: readonly number[];
}

/** The library supports no limit on these caches, and the bot reads none of them. */
function emptyCaches({ client, channels, roles }: Guild): void {
  for (const id of channels.cache.keys()) client.channels.cache.delete(id);
  channels.cache.clear();
  roles.cache.clear();
}

export interface GatewayListener {
  dispatch(payload: GatewayDispatchPayload, shard: number, connection: Connection): void;
  shardDown(shard: number): void;
}

interface GatewayOptions {
  readonly token: string;
  readonly apiUrl: string;
  readonly sharding: Sharding;
  /** Hears each time that a shard comes up or goes down. */
  readonly onShard: (shard: number, up: boolean) => void;
  /** Discord has closed a shard for good, with this close code. */
  readonly onRefused: (code: number) => void;
  /** A connection failed, and will be tried again. */
  readonly onTrouble: (shard: number, cause: string) => void;
  /** A shard must wait before it logs in again. */
  readonly onLoginWait: OnLoginWait;
  readonly report: (error: unknown) => void;
}

/**
 * The bot's connection to Discord. It reads raw events, because the library holds its own back
 * until every server has arrived, which can use up an interaction's three seconds.
 */
export class Gateway {
  readonly #client: Client;
  readonly #token: string;
  readonly #down: Set<number>;
  #listening = true;

  constructor(listener: GatewayListener, options: GatewayOptions) {
    const { token, apiUrl, sharding, onShard, onRefused, onTrouble, report } = options;
    const keepSelf = {
      maxSize: 0,
      keepOverLimit: ({ id }: { id: string }) => id === this.#client.user?.id,
    };
    this.#token = token;
    this.#down = new Set(sharding.ids);
    // The client's own `shard.send` drops the promise that it makes, so nothing can catch its rejection.
    let shards: IShardingStrategy | undefined;
    this.#client = new Client({
      // Neither is privileged. Messages are only counted, to know when a table has scrolled away.
      intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages],
      rest: { api: apiUrl, rejectOnRateLimit: isLongLimit },
      ws: {
        buildIdentifyThrottler: (manager) => reserveThrottler(manager, options.onLoginWait),
        buildStrategy(manager) {
          shards = new SimpleShardingStrategy(manager);
          return shards;
        },
      },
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
    const connections = new Map<number, ShardConnection>();
    const connectionOf = (shard: number): ShardConnection => {
      const connection =
        connections.get(shard) ??
        new ShardConnection(
          () => this.#client.ws.shards.get(shard),
          async (payload) => shards?.send(shard, payload),
        );
      connections.set(shard, connection);
      return connection;
    };

    const down = (shard: number): void => {
      if (this.#down.has(shard)) return;
      this.#down.add(shard);
      // A bot that is stopping still has a last beat to write for this shard.
      if (this.#listening) listener.shardDown(shard);
      onShard(shard, false);
    };
    this.#client
      .on(Events.Raw, (dispatch, shard) => {
        if (!this.#listening) return;
        connectionOf(shard).noteDispatch(dispatch.s);
        listener.dispatch(dispatch, shard, connectionOf(shard));
        const isUp = dispatch.t === 'READY' || dispatch.t === 'RESUMED';
        if (isUp && this.#down.delete(shard)) onShard(shard, true);
      })
      .on(Events.GuildAvailable, emptyCaches)
      .on(Events.GuildCreate, emptyCaches)
      .on(Events.ShardReconnecting, down)
      .on(Events.ShardDisconnect, ({ code }, shard) => {
        down(shard);
        onRefused(code);
      })
      .on(Events.ShardError, ({ message }, shard) => onTrouble(shard, message))
      .on(Events.Error, report);
  }

  get isConnected(): boolean {
    return this.#down.size === 0;
  }

  /** Resolves once every shard is up. Discord admits one every five seconds. */
  async connect(): Promise<void> {
    await this.#client.login(this.#token);
  }

  async close(): Promise<void> {
    this.#listening = false;
    await this.#client.destroy();
  }
}
