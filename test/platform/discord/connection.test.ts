import { afterEach, expect, test, vi } from 'vitest';
import { HOUR_MS, SECOND_MS } from '../../../src/base/clock.ts';
import { ShardConnection } from '../../../src/platform/discord/gateway/connection.ts';

afterEach(() => vi.useRealTimers());

test.each([-HOUR_MS, -30_000, 30_000, HOUR_MS])(
  'a step of %i ms neither hides a silent gateway nor invents a silence',
  async (ms) => {
    vi.useFakeTimers({ toFake: ['Date', 'performance'] });
    const shard = {
      lastPingTimestamp: -1,
      ping: -1,
      send: vi.fn(() => Object.assign(shard, { lastPingTimestamp: Date.now(), ping: 0 })),
    };
    const connection = new ShardConnection(() => shard, shard.send);
    vi.advanceTimersByTime(10 * SECOND_MS);
    vi.setSystemTime(Date.now() + ms);
    expect(connection.silentMs()).toBe(10 * SECOND_MS);
    expect(await connection.isAlive()).toBe(true);
    expect(shard.send).toHaveBeenCalledOnce();
    vi.advanceTimersByTime(SECOND_MS);
    expect(connection.silentMs()).toBe(SECOND_MS);
  },
);

test('a heartbeat that cannot be sent shows that the gateway is down', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  const connection = new ShardConnection(
    () => undefined,
    () => Promise.reject(new Error('WebSocket is not open')),
  );
  vi.advanceTimersByTime(10 * SECOND_MS);
  expect(await connection.isAlive()).toBe(false);
});
