import { randomUUID } from 'node:crypto';
import { Cluster, type Redis } from 'ioredis';
import { ALL_PARTITIONS } from '../../../base/scope.ts';
import { StoreUnavailable } from '../../../base/store-unavailable.ts';
import { assertStorable, type Change, type Entry, type Item, type Store } from '../database.ts';
import { type Connection, connectionNameFor } from './connect.ts';
import { diagnose } from './diagnose.ts';
import { ifDenied, redisFailure } from './failure.ts';
import { netChanges } from './scripts.ts';

const PAGE = 200;
const JOURNAL_LIFE_MS = 60_000;

/** The key layout is in docs/develop/storage.md. */
const keyOf = (partition: number, name: string): string => `domino:{${partition}}:${name}`;

export function redisDatabase({ client, address }: Connection): Store {
  const attempt = <Reply>(command: Promise<Reply>): Promise<Reply> =>
    command.catch((error: unknown) => Promise.reject(redisFailure(address, error)));

  async function read(partition: number, keys: readonly string[]): Promise<(string | null)[]> {
    if (keys.length === 0) return [];
    return attempt(client.mget(keys.map((key) => keyOf(partition, `d:${key}`))));
  }

  /** Pages of the directory, which spares a scan from walking all the keys in Redis. */
  async function* names(
    partition: number,
    kind: 'd:' | 'i:',
    prefix: string,
  ): AsyncIterable<string[]> {
    const directory = keyOf(partition, 'directory');
    const end = Buffer.concat([Buffer.from(`(${kind}${prefix}`), Buffer.of(0xff)]);
    let start = `[${kind}${prefix}`;
    while (true) {
      const page = await attempt(client.zrangebylex(directory, start, end, 'LIMIT', 0, PAGE));
      yield page.map((name) => name.slice(kind.length));
      if (page.length < PAGE) return;
      start = `(${page.at(-1)}`;
    }
  }

  /** ZSCAN, unlike paging by position, misses nothing when others move. It may repeat a member. */
  async function* entries(partition: number, index: string): AsyncIterable<Item> {
    const key = keyOf(partition, `i:${index}`);
    const seen = new Set<string>();
    let cursor = '0';
    do {
      const [next, page] = await attempt(client.zscan(key, cursor, 'COUNT', PAGE));
      for (const entry of parseEntries(page)) {
        if (!seen.has(entry.member)) yield { kind: 'rank', index, ...entry };
        seen.add(entry.member);
      }
      cursor = next;
    } while (cursor !== '0');
  }

  async function* scan(partition: number, prefix: string): AsyncIterable<Item> {
    for await (const keys of names(partition, 'd:', prefix)) {
      const values = await read(partition, keys);
      for (const [at, key] of keys.entries()) {
        const value = values[at];
        if (typeof value === 'string') yield { kind: 'put', key, value };
      }
    }
    for await (const indexes of names(partition, 'i:', prefix)) {
      for (const index of indexes) yield* entries(partition, index);
    }
  }

  return {
    read,
    scan,

    async write(partition, expected, given) {
      assertStorable(given);
      const changes = netChanges(given);
      const keys = [
        'directory',
        'journal',
        'journal-owner',
        ...Array.from(expected.keys(), (key) => `d:${key}`),
        ...changes.map((change) => ('key' in change ? `d:${change.key}` : `i:${change.index}`)),
      ].map((name) => keyOf(partition, name));
      const values = JSON.stringify(Array.from(expected.values(), (value) => value ?? false));
      const reply = client.writePartition(keys.length, keys, values, JSON.stringify(changes));
      return (await attempt(reply)) === 1;
    },

    async range(partition, index, options) {
      const { offset = 0, limit, max = Infinity, descending } = options;
      if (limit <= 0) return [];
      const key = keyOf(partition, `i:${index}`);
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
      return parseEntries(await attempt(reply));
    },

    rank(partition, index, member, order) {
      const command = order?.descending ? 'zrevrank' : 'zrank';
      return attempt(client[command](keyOf(partition, `i:${index}`), member));
    },

    count: (partition, index) => attempt(client.zcard(keyOf(partition, `i:${index}`))),

    /** A scan followed by the writes made during it, so that Redis is never blocked. */
    async *snapshot(partition) {
      const journal = keyOf(partition, 'journal');
      const owner = keyOf(partition, 'journal-owner');
      const token = randomUUID();
      await attempt(client.openJournal(journal, owner, token, JOURNAL_LIFE_MS));
      let scanned = 0;
      for await (const item of scan(partition, '')) {
        yield item;
        if (++scanned % PAGE > 0) continue;
        await attempt(
          Promise.all([journal, owner].map((key) => client.pexpire(key, JOURNAL_LIFE_MS))),
        );
      }
      const writes = await attempt(client.closeJournal(journal, owner, token));
      if (writes === null) {
        throw new StoreUnavailable('The backup stalled, or another one overtook it: run it again.');
      }
      for (const write of writes) yield* JSON.parse(write) as Change[];
    },

    get isConnected() {
      return client.status === 'ready';
    },

    async probe() {
      const partitions = client instanceof Cluster ? ALL_PARTITIONS : [0];
      const probes = partitions.map((partition) => client.probeWrite(keyOf(partition, 'probe')));
      await attempt(Promise.all(probes));
    },

    async isInUse() {
      const nodes = client instanceof Cluster ? client.nodes('master') : [client];
      const hasBot = async (node: Redis): Promise<boolean> => {
        const clients = await node.client('LIST').catch(ifDenied(''));
        const bot = new RegExp(` name=${connectionNameFor('play')} .* db=${node.options.db ?? 0} `);
        return bot.test(String(clients));
      };
      return (await attempt(Promise.all(nodes.map(hasBot)))).includes(true);
    },

    onReconnect: (listener) => void client.on('ready', listener),

    diagnose: () => diagnose(client),

    async close() {
      // QUIT waits for the replies in flight, but fails when Redis is away.
      await client.quit().catch(() => client.disconnect());
    },
  };
}

function parseEntries(flat: readonly string[]): Entry[] {
  return flat.flatMap((member, at) => (at % 2 ? [] : { member, score: Number(flat[at + 1]) }));
}
