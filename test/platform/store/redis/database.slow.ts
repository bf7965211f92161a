import { inspect } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ALL_PARTITIONS } from '../../../../src/base/scope.ts';
import { StoreUnavailable } from '../../../../src/base/store-unavailable.ts';
import { type Database, removalOf } from '../../../../src/platform/store/database.ts';
import { transact } from '../../../../src/platform/store/transaction.ts';
import {
  commandCounter,
  DURABLE,
  eventually,
  hasRedis,
  startCluster,
  startProxy,
} from '../../../support/redis.ts';
import { ANYTHING, everything, open, put, rank, tempRedis } from '../../../support/stores.ts';

/** Plays move `n` unless it has been played, as a button that names its position does. */
function play(database: Database, n: number, partition = 1) {
  return transact(database, partition, async (tx) => {
    const moves = (await tx.get('1:moves')) ?? '';
    if (moves.length !== n - 1) return 'stale';
    tx.put('1:moves', `${moves}${n}`);
    tx.rank('due', '1:moves', n);
    return 'played';
  });
}

async function behindProxy() {
  const proxy = await startProxy(await tempRedis());
  onTestFinished(() => proxy.stop());
  return { proxy, database: await open({ redisUrl: proxy.url }) };
}

describe.runIf(hasRedis)('when Redis', () => {
  test('stalls, calls fail, and replies do not get mixed up afterwards', async () => {
    const { proxy, database } = await behindProxy();
    await database.write(1, ANYTHING, [put('a', 'A'), put('b', 'B')]);
    proxy.stall();
    await expect(database.read(1, ['a'])).rejects.toThrow('does not answer');
    proxy.resume();
    expect(await eventually(() => database.read(1, ['b']))).toEqual(['B']);
  });

  test('goes silent without closing, a new connection takes over', async () => {
    const { proxy, database } = await behindProxy();
    proxy.blackHole();
    await expect(play(database, 1)).rejects.toThrow(StoreUnavailable);
    expect(await eventually(() => play(database, 1))).toBe('played');
  });

  test('drops the reply to a write, trying again does not play twice', async () => {
    const { proxy, database } = await behindProxy();
    proxy.dropNextReply();
    await expect(play(database, 1)).rejects.toThrow(StoreUnavailable);
    expect(await eventually(() => play(database, 1))).toBe('stale');
    expect(await database.read(1, ['1:moves'])).toEqual(['1']);
  });

  test('is killed, nothing is lost or queued, and play resumes quietly', async () => {
    const printed = vi.spyOn(console, 'error');
    const redis = await tempRedis(DURABLE);
    const database = await open({ redisUrl: redis.url });
    await play(database, 1);
    await redis.kill();
    for (const key of ['in flight', 'offline']) {
      await expect(database.write(1, ANYTHING, [put(key, 'x')])).rejects.toThrow(StoreUnavailable);
    }
    await redis.restart();
    expect(await eventually(() => play(database, 2))).toBe('played');
    expect(await database.read(1, ['1:moves', 'in flight', 'offline'])).toEqual(['12', null, null]);
    expect(printed).not.toHaveBeenCalled();
  });

  test('counts commands, a write costs the same for one document as for many', async () => {
    const redis = await tempRedis();
    const database = await open({ redisUrl: redis.url });
    const keys = ['1:a', '1:b', '1:c', '1:d'];
    const changes = (n: number) => keys.flatMap((key) => [put(key, `${n}`), rank('due', key, n)]);
    await database.write(1, ANYTHING, changes(1));
    const commands = await commandCounter(redis);
    await database.write(1, new Map(keys.map((key) => [key, '1'])), changes(2));
    expect(await commands()).toEqual({ evalsha: 1, mget: 1, mset: 1, zadd: 1 });
  });

  test('forgets its scripts, nobody notices', async () => {
    const redis = await tempRedis();
    const database = await open({ redisUrl: redis.url });
    await play(database, 1);
    await redis.call('SCRIPT', 'FLUSH');
    expect(await play(database, 2)).toBe('played');
  });

  test('is full, it refuses a whole write, and still reads and removes', async () => {
    const redis = await tempRedis();
    const database = await open({ redisUrl: redis.url });
    const old = [put('1:old', 'x'), rank('1:due', '1:old', 1)];
    await database.write(1, ANYTHING, old);
    const before = await everything(database);
    await redis.call('CONFIG', 'SET', 'maxmemory', '1');

    const changes = [...old.map(removalOf), put('1:new', 'hidden tiles')];
    const error = await database.write(1, ANYTHING, changes).catch((error) => error);
    expect(error.message).toContain('is full');
    expect(inspect(error, { depth: 9 })).not.toContain('hidden tiles');
    expect(await everything(database)).toEqual(before);

    expect(await database.write(1, ANYTHING, old.map(removalOf))).toBe(true);
    expect(await redis.call('KEYS', 'domino:{1}:*')).toEqual([]);
    await redis.call('CONFIG', 'SET', 'maxmemory', '0');
    expect(await play(database, 1)).toBe('played');
  });

  test('is a Cluster and loses a master, doctor says so, and play resumes with it', async () => {
    const cluster = await startCluster(DURABLE);
    onTestFinished(() => cluster.stop());
    const database = await open({ redisUrl: cluster.url });
    const everywhere = (n: number) =>
      ALL_PARTITIONS.map((partition) => play(database, n, partition));
    await Promise.all(everywhere(1));
    const findings = await database.diagnose();
    for (const node of cluster.nodes) {
      expect(await node.call('DBSIZE')).toBeGreaterThan(20);
      const own = findings.filter(({ text }) => text.includes(`:${node.port}:`));
      expect(own.map(({ level }) => level)).toEqual(['ok', 'ok', 'ok']);
    }

    await cluster.nodes[0]!.kill();
    const outcomes = await Promise.all(everywhere(2).map((move) => move.catch(({ name }) => name)));
    expect(new Set(outcomes)).toEqual(new Set(['played', 'StoreUnavailable']));
    expect(await database.diagnose()).toContainEqual(expect.objectContaining({ level: 'problem' }));

    await cluster.nodes[0]!.restart();
    for (const partition of ALL_PARTITIONS) {
      await eventually(() => play(database, 2, partition));
      expect(await database.read(partition, ['1:moves'])).toEqual(['12']);
    }
  });
});
