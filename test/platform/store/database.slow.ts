import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { ALL_PARTITIONS } from '../../../src/base/scope.ts';
import {
  type Change,
  type Database,
  MAX_NAME_BYTES,
  removalOf,
} from '../../../src/platform/store/database.ts';
import { transact } from '../../../src/platform/store/transaction.ts';
import { openDatabase } from '../../../src/storage/open.ts';
import { MemoryDatabase } from '../../support/memory-database.ts';
import { hasRedis, startCluster, startRedis } from '../../support/redis.ts';
import { ANYTHING, collect, put, rank, sorted } from '../../support/stores.ts';

const P = 7;

async function onRedis(server: { url: string; stop(): Promise<void> }) {
  return { database: await openDatabase({ redisUrl: server.url, dataDir: '' }), stop: server.stop };
}

const STORES = {
  memory: async () => ({ database: new MemoryDatabase(), stop: async () => {} }),
  async embedded() {
    const dataDir = await mkdtemp(join(tmpdir(), 'domino-store-'));
    const stop = () => rm(dataDir, { recursive: true });
    return { database: await openDatabase({ dataDir }), stop };
  },
  ...(hasRedis && {
    Redis: async () => onRedis(await startRedis()),
    'Redis Cluster': async () => onRedis(await startCluster()),
  }),
};

describe.each(Object.entries(STORES))('%s', (_, start) => {
  let database: Database;
  let stop: () => Promise<void>;
  const write = (...changes: Change[]) => database.write(P, ANYTHING, changes);
  const scan = (prefix: string) => collect(database.scan(P, prefix));
  const clear = async () => write(...(await scan('')).map(removalOf));

  beforeAll(async () => {
    ({ database, stop } = await start());
  });
  beforeEach(async () => {
    await clear();
  });
  afterAll(async () => {
    await database.close();
    await stop();
  });

  test('gives back exactly the text it was given', async () => {
    const values = ['', 'false', '\uFEFF6|4 🁫 é\0\r\n"\\', 'x'.repeat(300_000)];
    await write(...values.map((value, n) => put(`1:${n}`, value)));
    const keys = values.map((_, n) => `1:${n}`);
    expect(await database.read(P, [...keys, '1:none'])).toEqual([...values, null]);
    expect(await database.read(P, [])).toEqual([]);
    expect(await database.write(P, new Map(keys.map((k, n) => [k, values[n]!])), [])).toBe(true);
  });

  test('keeps partitions apart, and a document from an index of the same name', async () => {
    for (const n of ALL_PARTITIONS) {
      await database.write(n, ANYTHING, [put('{a}', `${n}`), rank('{a}', 'm', n)]);
    }
    for (const n of ALL_PARTITIONS) {
      expect(await database.read(n, ['{a}', '{b}'])).toEqual([`${n}`, null]);
      expect(await database.range(n, '{a}', { limit: 9 })).toEqual([{ member: 'm', score: n }]);
    }
  });

  test.each([
    ['changed', '1:a', 'older'],
    ['appeared', '1:a', null],
    ['appeared empty', '1:empty', null],
    ['gone', '1:none', ''],
  ])('writes nothing when a document has %s', async (_, key, value) => {
    await write(put('1:a', 'old'), put('1:empty', ''));
    const expected = new Map([['1:other', null] as const, [key, value] as const]);
    expect(await database.write(P, expected, [rank('due', '1:a', 1), put('1:a', 'x')])).toBe(false);
    expect(sorted(await scan(''))).toEqual(sorted([put('1:a', 'old'), put('1:empty', '')]));
  });

  test('lets one of many racing writes win', async () => {
    const racers = ['a', 'b', 'c', 'd', 'e', 'f'];
    const won = await Promise.all(
      racers.map((name) => database.write(P, new Map([['1:seat', null]]), [put('1:seat', name)])),
    );
    expect(await database.read(P, ['1:seat'])).toEqual(racers.filter((_, n) => won[n]));
  });

  test('counts every one of many racing transactions', async () => {
    const add = () =>
      transact(database, P, async (tx) => tx.put('n', `${Number(await tx.get('n')) + 1}`));
    await Promise.all(Array.from({ length: 20 }, add));
    expect(await database.read(P, ['n'])).toEqual(['20']);
  });

  test('orders by score, then by the bytes of the member', async () => {
    // By UTF-16 units, as JavaScript sorts, the tile would come before the wide letter.
    const order = ['low', '', '10', '9', 'Z', 'a', 'Ａ', '🁫', 'high'];
    const scoreOf = (member: string) => ({ low: -2.5, high: 1e300 })[member] ?? 0;
    await write(...order.toReversed().map((member) => rank('1:top', member, scoreOf(member))));
    const members = async (options: object) =>
      (await database.range(P, '1:top', { limit: 99, ...options })).map(({ member }) => member);

    expect(await members({})).toEqual(order);
    expect(await members({ descending: true })).toEqual(order.toReversed());
    expect(await members({ offset: 2, limit: 2 })).toEqual(['10', '9']);
    expect(await members({ max: -2.5 })).toEqual(['low']);
    expect(await members({ max: 0, descending: true, offset: 1, limit: 2 })).toEqual(['Ａ', 'a']);
    expect(await members({ limit: 0 })).toEqual([]);
    expect(await members({ offset: 50 })).toEqual([]);
    expect(await database.rank(P, '1:top', '9')).toBe(3);
    expect(await database.rank(P, '1:top', '9', { descending: true })).toBe(5);
    expect(await database.rank(P, '1:top', 'nobody')).toBeNull();
    expect(await database.count(P, '1:top')).toBe(9);
  });

  test('scans one server, taking the prefix as literal text', async () => {
    const own = [put('1:a', 'x'), put('1:🁫', 'y'), rank('1:top', 'ann', 3)];
    const odd = put('[1]*?:a', 'z');
    await write(...own, odd, put('12:a', 'x'), rank('12:top', 'bo', 1), rank('due', '1:a', 5));
    expect(sorted(await scan('1:'))).toEqual(sorted(own));
    expect(await scan('[1]*?')).toEqual([odd]);
    expect(await scan('*')).toEqual([]);
  });

  test('scans everything once while what it finds is being removed', async () => {
    const items = Array.from({ length: 450 }, (_, n) => [
      put(`1:${n}`, 'x'),
      rank('1:i', `${n}`, n),
    ]);
    await write(...items.flat());
    const found = [];
    for await (const item of database.scan(P, '1:')) {
      if (found.push(item) % 100 === 0) await write(...found.slice(-100).map(removalOf));
    }
    expect(sorted(found)).toEqual(sorted(items.flat()));
    expect(await scan('')).toEqual([]);
  });

  test('applies a write of many thousand changes', async () => {
    const keys = Array.from({ length: 9000 }, (_, n) => `1:${n}`);
    const items = keys.flatMap((key, n) => [put(key, key), rank('1:i', key, n)]);
    await write(...items);
    expect(await scan('')).toHaveLength(items.length);
    const expected = new Map(keys.map((key) => [key, key]));
    expect(await database.write(P, new Map(expected).set('1:8999', ''), [])).toBe(false);
    expect(await database.write(P, expected, items.map(removalOf))).toBe(true);
    expect(await scan('')).toEqual([]);
  });

  test('takes a snapshot of one instant while writes go on', async () => {
    const keys = Array.from({ length: 450 }, (_, n) => `1:${n}`);
    const generation = (n: number) => [
      ...keys.flatMap((key) => [put(key, `${n}`), rank('due', key, n)]),
      put(`0:${n}`, 'only in this generation'),
    ];
    let last = 0;
    await write(...generation(last));
    const changes = [];
    for await (const change of database.snapshot(P)) {
      if (changes.push(change) % 150 !== 0 || last === 3) continue;
      await write({ kind: 'delete', key: `0:${last}` });
      await write(...generation(++last));
    }
    const copy = new MemoryDatabase();
    await copy.write(P, ANYTHING, changes);
    const [taken] = await copy.read(P, ['1:0']);
    expect(last).toBe(3);
    expect(sorted(await collect(copy.scan(P, '')))).toEqual(sorted(generation(Number(taken))));
  });

  test('holds the longest names, and refuses a whole write with anything it cannot hold', async () => {
    const longest = 'n'.repeat(MAX_NAME_BYTES);
    const unfit = [put(`${longest}n`, ''), put('a\0', ''), put('a', '\ud83c'), rank('i', 'm', NaN)];
    for (const change of unfit)
      await expect(write(put('a', ''), change)).rejects.toThrow(RangeError);
    expect(await scan('')).toEqual([]);
    expect(await database.read(P, [longest.repeat(20)])).toEqual([null]);
    await write(rank(longest, longest, 1));
    expect(await database.rank(P, longest, longest)).toBe(0);
  });

  if (start === STORES.memory) return;

  test('agrees with the memory store on any changes', async () => {
    const name = fc.constantFrom('a', 'ab', 'a\u0001', 'é', '');
    const score = fc.oneof(
      fc.constantFrom(-0, 0, 1),
      fc.double({ noNaN: true, noDefaultInfinity: true }),
    );
    const change = fc.oneof(
      { weight: 5, arbitrary: fc.tuple(name, name, score).map((args) => rank(...args)) },
      fc.tuple(name, fc.string({ unit: 'binary' })).map((args) => put(...args)),
      name.map((key): Change => ({ kind: 'delete', key })),
      name.map((index): Change => ({ kind: 'drop', index })),
      fc.tuple(name, name).map(([index, member]): Change => ({ kind: 'unrank', index, member })),
    );
    const range = fc.record(
      { limit: fc.nat(6), offset: fc.nat(2), max: score, descending: fc.boolean() },
      { requiredKeys: ['limit'] },
    );
    const model = new MemoryDatabase();
    await fc.assert(
      fc.asyncProperty(
        fc.array(change),
        name,
        name,
        range,
        async (changes, index, member, page) => {
          const [actual, expected] = await Promise.all(
            [database, model].map(async (store) => [
              await store.write(P, ANYTHING, changes),
              await store.range(P, index, page),
              await store.rank(P, index, member, page),
              await store.count(P, index),
              sorted(await collect(store.scan(P, index))),
            ]),
          );
          expect(actual).toEqual(expected);
        },
      ),
      { numRuns: 150, endOnFailure: true },
    );
  });
});
