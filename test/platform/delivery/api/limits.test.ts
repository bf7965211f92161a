import { expect, test } from 'vitest';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../../../src/base/clock.ts';
import type { Call } from '../../../../src/platform/delivery/api/api.ts';
import { withinLimits } from '../../../../src/platform/delivery/api/limits.ts';
import { scene, times } from '../../../playground/scene.ts';
import { answerOf } from '../../../simulation/faulty-api.ts';
import { Timeline } from '../../../simulation/timeline.ts';
import { dice } from '../../../support/games.ts';

/** A stand-in with its rate limits, and processes that each have this share of the shards. */
function fleet(...shares: number[]) {
  const clock = new Timeline();
  const made = scene({ now: clock.now, rateLimits: true, logLimit: 10_000 });
  const { standIn } = made;
  const random = dice(1);
  const direct = async ({ method, route, body }: Call) =>
    answerOf(made.call(method, route, body) as never);
  const processes = shares.map((share) => withinLimits(direct, { clock, random, share }));
  const ask = (more: Partial<Call> = {}, api = processes[0]!) =>
    api({ method: 'GET', route: '/users/@me', by: 'bot', ...more });
  const respond = () => {
    const { id, token } = made.ana.command(made.channel, '/cafe menu');
    const route = `/interactions/${id}/${token}/callback` as const;
    return ask({ method: 'POST', route, by: 'token', body: { type: 5 }, scopeId: 'loud' });
  };
  /** One call after another, each in a channel of its own. */
  async function inTurn(count: number, more: Partial<Call> = {}) {
    const answers = [];
    for (let sent = 0; sent < count; sent++) {
      const answer = ask({ route: `/channels/${standIn.addChannel().id}`, ...more });
      await clock.run(SECOND_MS);
      answers.push(await answer);
    }
    return answers;
  }
  const count = (status: number) => standIn.requests.filter((one) => one.status === status).length;
  return { clock, standIn, processes, ask, respond, inTurn, count };
}

const always = () => true;

test('a fleet that divides the limit by its shards is late with a burst, and draws no 429', async () => {
  const { clock, processes, ask, count } = fleet(0.5, 0.25, 0.25);
  const answers = processes.flatMap((api) => times(100, () => ask({}, api)));
  await clock.run(10 * SECOND_MS);
  expect((await Promise.all(answers)).filter(({ ok }) => ok)).toHaveLength(300);
  expect(count(429)).toBe(0);
});

test('two processes that each count on the whole limit slow down, and lose no call', async () => {
  const { clock, processes, ask, count } = fleet(1, 1);
  const answers = processes.flatMap((api) => times(500, () => ask({}, api)));
  await clock.run(MINUTE_MS);
  expect((await Promise.all(answers)).filter(({ ok }) => ok)).toHaveLength(1000);
  expect(count(429)).toBeGreaterThan(0);
  expect(count(429)).toBeLessThan(15);
});

test('the call that a player waits for most goes first, and a token’s does not queue', async () => {
  const { clock, ask, respond } = fleet(0.02);
  const order: string[] = [];
  await ask();
  for (const urgency of ['background', 'edit', 'post', 'answer'] as const)
    void ask({ urgency }).then(({ ok }) => ok && order.push(urgency));
  expect((await respond()).ok).toBe(true);
  await clock.run(6 * SECOND_MS);
  expect(order).toEqual(['answer', 'post', 'edit', 'background']);
});

test('edits that would go stale are told at once to come back, at scattered times', async () => {
  const { clock, ask } = fleet(0.1);
  const edits = times(100, () => ask({ urgency: 'edit' }));
  const retries = (await Promise.all(edits.slice(40))).map(({ refusal }) => refusal.retryMs);
  expect(Math.min(...retries)).toBeGreaterThan(8 * SECOND_MS);
  expect(new Set(retries.map((ms) => Math.floor(ms / SECOND_MS))).size).toBeGreaterThan(10);
  const thread = ask();
  await clock.run(SECOND_MS / 4);
  expect((await thread).ok).toBe(true);
});

test('an hour’s 429 on a first response stops every call, for an hour', async () => {
  const { clock, standIn, respond, inTurn, count } = fleet(1);
  const ban = standIn.fail(always, { status: 429, retryAfterMs: HOUR_MS, times: Infinity });
  expect((await respond()).refusal.ban).toEqual({ cause: 'address', ms: HOUR_MS });
  await Promise.all(times(30, respond));
  await inTurn(30);
  expect(count(429)).toBe(1);
  ban.lift();
  await clock.run(HOUR_MS - 31 * SECOND_MS);
  expect((await inTurn(2)).map(({ ok }) => ok)).toEqual([false, true]);
});

test('on other routes it takes three in a row, since a route can have a long limit of its own', async () => {
  const { standIn, inTurn, count } = fleet(1);
  for (const _ of [1, 2]) {
    standIn.fail(always, { status: 429, retryAfterMs: HOUR_MS, times: 2 });
    expect((await inTurn(3)).map(({ ok }) => ok)).toEqual([false, false, true]);
  }
  standIn.fail(always, { status: 429, retryAfterMs: HOUR_MS, times: Infinity });
  await inTurn(60);
  expect(count(429)).toBe(4 + 3);
});

test('a server that draws refusals is held back at a quarter of the limit, and others are not', async () => {
  const { clock, standIn, inTurn, respond, count } = fleet(0.02);
  const refusing = standIn.fail(always, { error: 'missingPermissions', times: Infinity });
  await inTurn(60, { by: 'token', scopeId: 'loud' });
  expect(count(403)).toBe(50);
  refusing.lift();
  expect((await inTurn(1, { scopeId: 'quiet' }))[0].ok).toBe(true);
  expect((await respond()).ok).toBe(true);
  await clock.run(10 * MINUTE_MS);
  expect((await inTurn(1, { by: 'token', scopeId: 'loud' }))[0].ok).toBe(true);
});

test.each([
  [401, { error: 'invalidWebhookToken' }, 100],
  [403, { error: 'missingPermissions' }, 100],
  [429, { status: 429, scope: 'user' }, 100],
  [429, { status: 429, scope: 'shared' }, 120],
  [404, { error: 'unknownMessage' }, 120],
] as const)(
  'of 120 calls that would get %i (%o), with a limit of 200, %i are made',
  async (status, failure, made) => {
    const { standIn, inTurn, count } = fleet(0.02);
    standIn.fail(always, { ...failure, times: Infinity });
    await inTurn(120, { by: 'token' });
    expect(count(status)).toBe(made);
  },
);
