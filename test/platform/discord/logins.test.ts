import { expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../../src/base/clock.ts';
import { range } from '../../../src/base/list.ts';
import { loginWaitMs, RESERVE } from '../../../src/platform/discord/gateway/logins.ts';
import { Logins } from '../../../src/playground/core/logins.ts';

test.each([1, 4, 16])(
  'a process of %i shards that crashes for three days keeps the reserve, and never waits long',
  (shards) => {
    let now = 1;
    const logins = new Logins(() => now);
    const seen = { fewest: Infinity, longestWaitMs: 0 };
    while (now < 3 * DAY_MS) {
      const { remaining, reset_after } = logins.limit();
      const waitMs = loginWaitMs({ left: remaining, resetMs: reset_after }, shards);
      if (waitMs === 0) for (const _ of range(shards)) logins.take();
      seen.fewest = Math.min(seen.fewest, logins.left);
      seen.longestWaitMs = Math.max(seen.longestWaitMs, waitMs);
      now += waitMs || 5 * SECOND_MS;
    }
    expect(seen.fewest).toBeGreaterThanOrEqual(RESERVE.kept);
    expect(seen.fewest).toBeLessThanOrEqual(RESERVE.kept + shards);
    expect(seen.longestWaitMs).toBeLessThanOrEqual(shards * 3.6 * MINUTE_MS);
  },
);
