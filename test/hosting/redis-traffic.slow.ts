import { expect, onTestFinished, test } from 'vitest';
import { hasRedis } from '../support/redis.ts';
import { idleCommands } from './idle-scopes.ts';
import { startMeteredBot } from './redis-traffic.ts';

const HOUR = 3600;

test.runIf(hasRedis)(
  'an idle bot sends at most 0.15 commands a second, before and after a match, polled or not',
  async () => {
    const { party, wait, idleRate, stop } = await startMeteredBot();
    onTestFinished(stop);
    const rates = [await idleRate(HOUR)];
    await party.deal();
    await party.playOut();
    await wait(HOUR / 2);
    rates.push(await idleRate(HOUR, ['/healthz', '/metrics']));
    expect(Math.min(...rates)).toBeGreaterThan(0);
    expect(Math.max(...rates)).toBeLessThanOrEqual(0.15);
  },
  180_000,
);

test.runIf(hasRedis)(
  'a move costs at most 15 commands, from the lobby to the ratings',
  async () => {
    const { playMatches, stop } = await startMeteredBot();
    onTestFinished(stop);
    const { commands, moves } = await playMatches(10);
    expect(commands / moves).toBeLessThanOrEqual(15);
  },
);

test.runIf(hasRedis)(
  'scopes in which nothing is due cost nothing at a login or in a day',
  async () => {
    const [few, many] = [await idleCommands(200, 200), await idleCommands(1200, 700)];
    expect(few.day).toBeGreaterThan(0);
    // The same run differs by a few commands from one time to the next.
    expect(many.login - few.login).toBeLessThanOrEqual(10);
    expect(many.day - few.day).toBeLessThanOrEqual(10);
  },
);
