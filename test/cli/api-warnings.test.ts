import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { withWarnings } from '../../src/cli/api-warnings.ts';
import { restApi } from '../../src/platform/delivery/api/rest.ts';
import { serveStandIn } from '../../src/playground/index.ts';
import { scene } from '../playground/scene.ts';

/** The real client against the stand-in, with what it logs at the default level. */
async function watched(wrap = (api) => api) {
  const sleep = async (ms) => {
    made.clock.now += ms;
  };
  const made = scene({ sleep });
  const { standIn, channel, ana, clock } = made;
  const server = await serveStandIn(standIn);
  onTestFinished(server.close);
  const lines = [];
  const log = pino({}, { write: (line) => lines.push(JSON.parse(line)) });
  const rest = restApi({ token: standIn.token, apiUrl: server.apiUrl });
  const api = withWarnings(wrap(rest), log, { now: () => clock.now });
  return {
    ...made,
    lines,
    said: () => lines.map(({ msg }) => msg),
    press: () => ana.command(channel, '/cafe menu'),
    respond: ({ id, token }) =>
      api({
        method: 'POST',
        route: `/interactions/${id}/${token}/callback`,
        by: 'token',
        body: { type: 5 },
      }),
    say: () =>
      api({
        method: 'POST',
        route: made.messages,
        by: 'bot',
        scopeId: channel.guild.id,
        body: { content: 'Hello' },
      }),
  };
}

test('a missed deadline says whether the bot or the way to Discord was slow, without the token', async () => {
  const { standIn, clock, press, respond, said, lines } = await watched();
  const waiting = press();
  clock.now += 3100;
  await respond(waiting);
  standIn.slow('callback', 3100);
  await respond(press());
  expect(said()).toEqual([
    expect.stringMatching(/before the bot sent.*CPU/),
    expect.stringMatching(/too long to reach Discord.*connection/),
  ]);
  expect(JSON.stringify(lines)).not.toContain(waiting.token);
});

test('a 403 names the channel and the permissions, once a minute, with a count', async () => {
  const { standIn, channel, clock, say, lines } = await watched();
  standIn.denyBot(channel, 'SendMessages');
  for (let count = 0; count < 5; count++) await say();
  clock.now += 60_000;
  await say();
  const warning = {
    msg: expect.stringContaining('Send Messages'),
    detail: '403 50013 Missing Permissions',
    guild: channel.guild.id,
    channel: channel.id,
  };
  expect(lines).toMatchObject([
    { ...warning, times: 1 },
    { ...warning, times: 5 },
  ]);
});

test('only a long rate limit is worth a warning', async () => {
  const { standIn, say, said } = await watched();
  standIn.fail('postMessage', { status: 429, retryAfterMs: 900, scope: 'shared' });
  await say();
  expect(said()).toEqual([]);
  standIn.fail('postMessage', { status: 429, retryAfterMs: 60_000, scope: 'shared' });
  await say();
  expect(said()).toEqual([expect.stringContaining('rate limit is making some messages late')]);
});

test('a timeout and an outage each warn', async () => {
  const timedOut = await watched(() => async () => ({
    ok: false,
    refusal: { kind: 'unsure', detail: 'timeout' },
  }));
  await timedOut.say();
  expect(timedOut.said()).toEqual([expect.stringContaining('timed out')]);
  const { standIn, say, lines } = await watched();
  standIn.fail('postMessage', { status: 503 });
  await say();
  expect(lines).toMatchObject([{ detail: 'HTTP 503', msg: expect.stringContaining('at Discord') }]);
});

test('the third 40060 says that a second copy runs', async () => {
  const { press, answer, respond, said } = await watched();
  for (const expected of [[], [], [expect.stringContaining('second copy')]]) {
    const interaction = press();
    answer(interaction, 5);
    await respond(interaction);
    expect(said()).toEqual(expected);
  }
});

test('the 40060s that our own retries earn do not', async () => {
  const { standIn, press, respond, said } = await watched();
  for (let count = 0; count < 4; count++) {
    const interaction = press();
    standIn.fail('callback', { status: 502, applied: true });
    await respond(interaction);
    expect((await respond(interaction)).refusal.kind).toBe('already-answered');
  }
  expect(said()).toEqual([expect.stringContaining('at Discord')]);
});
