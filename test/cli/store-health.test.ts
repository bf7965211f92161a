import { pino } from 'pino';
import { describe, expect, onTestFinished, test } from 'vitest';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/base/clock.ts';
import { StoreHealth } from '../../src/cli/store-health.ts';
import { FORMAT, MARKER } from '../../src/storage/format.ts';
import { openDatabase } from '../../src/storage/open.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { commandCounter, DURABLE, eventually, hasRedis } from '../support/redis.ts';
import { ANYTHING, put, tempRedis } from '../support/stores.ts';

async function watched(args?: string[]) {
  const redis = await tempRedis(args);
  const clock = new ManualClock();
  const logged: string[] = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line).msg) });
  const store = await openDatabase({ redisUrl: redis.url, dataDir: '' });
  const health = new StoreHealth(store, log, clock);
  onTestFinished(() => health.database.close());
  const marker = async () => (await store.read(MARKER.partition, [MARKER.key]))[0];
  return { redis, clock, logged, health, marker };
}

describe.runIf(hasRedis)('the health of Redis', () => {
  test.each([
    ['is full', ['CONFIG', 'SET', 'maxmemory', '1'], ['CONFIG', 'SET', 'maxmemory', '0']],
    [
      'lacks its replicas',
      ['CONFIG', 'SET', 'min-replicas-to-write', '1'],
      ['CONFIG', 'SET', 'min-replicas-to-write', '0'],
    ],
    [
      'denies scripts',
      ['ACL', 'SETUSER', 'default', '-@scripting'],
      ['ACL', 'SETUSER', 'default', '+@all'],
    ],
  ] as const)('is bad from the first refused write while it %s', async (_, spoil, mend) => {
    const { redis, clock, health } = await watched();
    expect(await health.isHealthy()).toBe(true);
    await redis.call(spoil[0], ...spoil.slice(1));
    await expect(health.database.write(1, ANYTHING, [put('a', '')])).rejects.toThrow();
    await health.database.read(1, ['a']);
    expect(await health.isHealthy()).toBe(false);
    await redis.call(mend[0], ...mend.slice(1));
    clock.advance(2 * SECOND_MS);
    expect(await health.isHealthy()).toBe(true);
  });

  test('is bad within five minutes of its filling, with no write', async () => {
    const { redis, clock, health } = await watched();
    await health.isHealthy();
    await redis.call('CONFIG', 'SET', 'maxmemory', '1');
    clock.advance(5 * MINUTE_MS);
    expect(await health.isHealthy()).toBe(false);
  });

  test('costs at most 30 commands an hour, however often it is asked', async () => {
    const { redis, clock, health } = await watched();
    const commands = await commandCounter(redis);
    for (let ms = 0; ms < HOUR_MS; ms += SECOND_MS) {
      expect(await health.isHealthy()).toBe(true);
      clock.advance(SECOND_MS);
    }
    const { rpushx, eval: first, evalsha, mget, ...others } = await commands();
    expect({ rpushx, scripts: first! + evalsha!, others }).toEqual({
      rpushx: 12,
      scripts: 12,
      others: {},
    });
    expect(mget).toBeLessThanOrEqual(6);
  });

  test.each([
    ['restarts', (redis) => redis.restart(), 0],
    ['is flushed', (redis) => redis.call('FLUSHALL'), 10 * MINUTE_MS],
  ])('is logged once when it %s and is empty', async (_, empty, withinMs) => {
    const { redis, clock, logged, marker } = await watched();
    await empty(redis);
    await eventually(async () => {
      clock.advance(withinMs);
      expect(await marker()).toBe(`${FORMAT}`);
    });
    expect(logged).toEqual([expect.stringContaining('Redis has come back empty')]);
  });

  test('is not logged when it restarts with its data', async () => {
    const { redis, clock, logged, marker } = await watched(DURABLE);
    await redis.restart();
    await eventually(marker);
    clock.advance(0);
    await marker();
    expect(logged).toEqual([]);
  });
});
