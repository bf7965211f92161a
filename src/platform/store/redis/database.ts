import { randomUUID } from 'node:crypto';
import { Cluster, type Redis } from 'ioredis';
import { ALL_PARTITIONS } from '../../../base/scope.ts';
import { StoreUnavailable } from '../../../base/store-unavailable.ts';
import {
  assertStorable,
  type Change,
  type Entry,
  type Expected,
  type Finding,
  type Item,
  type Order,
  type RangeOptions,
  type Store,
} from '../database.ts';
import { type Connection, connectionNameFor } from './connect.ts';
import { diagnose } from './diagnose.ts';
import { isErrorReply, redisFailure } from './failure.ts';
import { netChanges } from './net-changes.ts';

const PAGE = 200;
const JOURNAL_LIFE_MS = 60_000;

/** The key layout is in docs/develop/storage.md. */
export class RedisDatabase implements Store {
  readonly #client: Redis | Cluster;
  readonly #address: string;

  constructor({ client, address }: Connection) {
    this.#client = client;
    this.#address = address;
  }

  async read(partition: number, keys: readonly string[]): Promise<(string | null)[]> {
    if (keys.length === 0) return [];
    return this.#reply(this.#client.mget(keys.map((key) => keyOf(partition, `d:${key}`))));
  }

  async write(partition: number, expected: Expected, given: readonly Change[]): Promise<boolean> {
    assertStorable(given);
    const changes = netChanges(given);
    const keys = [
      'directory',
      'journal',
      ...Array.from(expected.keys(), (key) => `d:${key}`),
      ...changes.map((change) => ('key' in change ? `d:${change.key}` : `i:${change.index}`)),
    ].map((name) => keyOf(partition, name));
    const values = JSON.stringify(Array.from(expected.values(), (value) => value ?? false));
    const reply = this.#client.writePartition(keys.length, keys, values, JSON.stringify(changes));
    return (await this.#reply(reply)) === 1;
  }

  async range(partition: number, index: string, options: RangeOptions): Promise<Entry[]> {
    const { offset = 0, limit, max = Infinity, descending } = options;
    if (limit <= 0) return [];
    const key = keyOf(partition, `i:${index}`);
    const client = this.#client;
    let reply: Promise<string[]>;
    if (max === Infinity) {
      // By position a deep page costs what the first does; by score Redis walks up to the offset.
      const last = offset + limit - 1;
      reply = descending
        ? client.zrevrange(key, offset, last, 'WITHSCORES')
        : client.zrange(key, offset, String(last), 'WITHSCORES');
    } else {
      reply = descending
        ? client.zrevrangebyscore(key, max, '-inf', 'WITHSCORES', 'LIMIT', offset, limit)
        : client.zrangebyscore(key, '-inf', max, 'WITHSCORES', 'LIMIT', offset, limit);
    }
    return parseEntries(await this.#reply(reply));
  }

  rank(partition: number, index: string, member: string, order?: Order): Promise<number | null> {
    const command = order?.descending ? 'zrevrank' : 'zrank';
    return this.#reply(this.#client[command](keyOf(partition, `i:${index}`), member));
  }

  count(partition: number, index: string): Promise<number> {
    return this.#reply(this.#client.zcard(keyOf(partition, `i:${index}`)));
  }

  async *scan(partition: number, prefix: string): AsyncIterable<Item> {
    for await (const keys of this.#names(partition, 'd:', prefix)) {
      const values = await this.read(partition, keys);
      for (const [at, key] of keys.entries()) {
        const value = values[at];
        if (typeof value === 'string') yield { kind: 'put', key, value };
      }
    }
    for await (const indexes of this.#names(partition, 'i:', prefix)) {
      for (const index of indexes) yield* this.#entries(partition, index);
    }
  }

  /** A scan followed by the writes made during it, so that Redis is never blocked. */
  async *snapshot(partition: number): AsyncIterable<Change> {
    const journal = keyOf(partition, 'journal');
    const token = randomUUID();
    await this.#reply(this.#client.openJournal(journal, token, JOURNAL_LIFE_MS));
    let scanned = 0;
    for await (const item of this.scan(partition, '')) {
      yield item;
      if (++scanned % PAGE === 0) await this.#reply(this.#client.pexpire(journal, JOURNAL_LIFE_MS));
    }
    const writes = await this.#reply(this.#client.closeJournal(journal, token));
    if (writes === null) {
      throw new StoreUnavailable('The backup stalled, or another one overtook it: run it again.');
    }
    for (const write of writes) yield* JSON.parse(write) as Change[];
  }

  get isConnected(): boolean {
    return this.#client.status === 'ready';
  }

  async probe(): Promise<void> {
    const partitions = this.#client instanceof Cluster ? ALL_PARTITIONS : [0];
    const probes = partitions.map((partition) =>
      this.#client.probeWrite(keyOf(partition, 'probe')),
    );
    await this.#reply(Promise.all(probes));
  }

  async isInUse(): Promise<boolean> {
    const nodes = this.#client instanceof Cluster ? this.#client.nodes('master') : [this.#client];
    const hasBot = async (node: Redis): Promise<boolean> => {
      const clients = await node.client('LIST').catch((error: unknown) => {
        if (isErrorReply(error)) return '';
        throw error;
      });
      const bot = new RegExp(` name=${connectionNameFor('play')} .* db=${node.options.db ?? 0} `);
      return bot.test(String(clients));
    };
    return (await this.#reply(Promise.all(nodes.map(hasBot)))).includes(true);
  }

  onReconnect(listener: () => void): void {
    this.#client.on('ready', listener);
  }

  diagnose(): Promise<Finding[]> {
    return diagnose(this.#client);
  }

  async close(): Promise<void> {
    // QUIT waits for the replies in flight, but fails when Redis is away.
    await this.#client.quit().catch(() => this.#client.disconnect());
  }

  /** Pages of the directory, which spares a scan from walking all the keys in Redis. */
  async *#names(partition: number, kind: 'd:' | 'i:', prefix: string): AsyncIterable<string[]> {
    const directory = keyOf(partition, 'directory');
    const end = Buffer.concat([Buffer.from(`(${kind}${prefix}`), Buffer.of(0xff)]);
    let start = `[${kind}${prefix}`;
    while (true) {
      const page = await this.#reply(
        this.#client.zrangebylex(directory, start, end, 'LIMIT', 0, PAGE),
      );
      yield page.map((name) => name.slice(kind.length));
      if (page.length < PAGE) return;
      start = `(${page.at(-1)}`;
    }
  }

  /** ZSCAN, unlike paging by position, misses nothing when others move. It may repeat a member. */
  async *#entries(partition: number, index: string): AsyncIterable<Item> {
    const key = keyOf(partition, `i:${index}`);
    const seen = new Set<string>();
    let cursor = '0';
    do {
      const [next, page] = await this.#reply(this.#client.zscan(key, cursor, 'COUNT', PAGE));
      for (const entry of parseEntries(page)) {
        if (!seen.has(entry.member)) yield { kind: 'rank', index, ...entry };
        seen.add(entry.member);
      }
      cursor = next;
    } while (cursor !== '0');
  }

  async #reply<Reply>(command: Promise<Reply>): Promise<Reply> {
    try {
      return await command;
    } catch (error) {
      throw redisFailure(this.#address, error);
    }
  }
}

function keyOf(partition: number, name: string): string {
  return `domino:{${partition}}:${name}`;
}

function parseEntries(flat: readonly string[]): Entry[] {
  return flat.flatMap((member, at) => (at % 2 ? [] : { member, score: Number(flat[at + 1]) }));
}
