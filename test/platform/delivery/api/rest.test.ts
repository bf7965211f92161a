import { expect, onTestFinished, test, vi } from 'vitest';
import { HOUR_MS, SECOND_MS, systemClock } from '../../../../src/base/clock.ts';
import { restApi } from '../../../../src/platform/delivery/api/rest.ts';
import { serveStandIn } from '../../../../src/playground/index.ts';
import { scene } from '../../../playground/scene.ts';

async function connected(globalLimit?: number) {
  const made = scene({ rateLimits: true });
  const server = await serveStandIn(made.standIn);
  onTestFinished(server.close);
  const api = restApi({ token: made.standIn.token, apiUrl: server.apiUrl, globalLimit });
  const edit = (by, route, content = 'Edited') =>
    api({ method: 'PATCH', route, by, body: { content } });
  return { ...made, edit };
}

/** Two messages that share a rate limit, by the routes that edit them. */
const PAIRS = {
  token({ ana, channel, answer, call, hook }) {
    const interaction = ana.command(channel, '/cafe menu');
    answer(interaction, 4, { content: 'First' });
    const { id } = call('POST', hook(interaction), { content: 'Second' }).json;
    return [hook(interaction, interaction.original.message.id), hook(interaction, id)];
  },
  bot: ({ post, messages }) =>
    ['First', 'Second'].map((content) => `${messages}/${post({ content }).json.id}`),
};

test.each(['token', 'bot'])(
  'by %s, an edit does not wait for that of another message',
  async (by) => {
    const made = await connected();
    const { standIn, edit, ana, channel } = made;
    const [first, second] = PAIRS[by](made);
    const held = standIn.hold(({ path }) => path === first);
    const slow = edit(by, first);
    await standIn.until(() => held.hits);
    await edit(by, second);
    expect(ana.sees(channel).map(({ content }) => content)).toEqual(['First', 'Edited']);
    held.lift();
    expect((await slow).ok).toBe(true);
  },
);

test.each(['token', 'bot'])('by %s, a limit that the headers announce costs no 429', async (by) => {
  const made = await connected();
  const [first, second] = PAIRS[by](made);
  await made.edit(by, first);
  const answers = await Promise.all(Array.from({ length: 8 }, () => made.edit(by, second)));
  const outcomes = answers.map((answer) => answer.refusal?.kind ?? 'ok');
  expect(new Set(outcomes)).toEqual(new Set(['ok', 'limited']));
  expect(made.standIn.requests.map(({ status }) => status)).not.toContain(429);
});

/** The bot's time moves only when told to, and the host's clock steps meanwhile. */
function stepper() {
  let now = 0;
  const hostNow = Date.now;
  vi.spyOn(systemClock, 'now').mockImplementation(() => now);
  onTestFinished(() => void vi.restoreAllMocks());
  return (passedMs: number, stepMs: number) => {
    now += passedMs;
    vi.spyOn(Date, 'now').mockImplementation(() => hostNow() + stepMs);
  };
}

test.each([-HOUR_MS, HOUR_MS])(
  'the global limit lasts a second through a step of %i',
  async (ms) => {
    const pass = stepper();
    const made = await connected(2);
    const [route] = PAIRS.bot(made);
    const edit = async () => (await made.edit('bot', route)).refusal?.retryMs ?? 'ok';
    expect([await edit(), await edit(), await edit()]).toEqual(['ok', 'ok', SECOND_MS]);
    pass(SECOND_MS / 2, ms);
    expect(await edit()).toBe(SECOND_MS / 2);
    pass(SECOND_MS / 2, ms);
    expect(await edit()).toBe('ok');
  },
);

test('a global 429 holds back the bot’s calls for as long as it says, and no token’s', async () => {
  const pass = stepper();
  const made = await connected();
  const [[route, other], [hook]] = [PAIRS.bot(made), PAIRS.token(made)];
  made.standIn.fail('editMessage', { status: 429, scope: 'global', retryAfterMs: 5000 });
  const { retryMs } = (await made.edit('bot', route)).refusal;
  pass(retryMs - SECOND_MS, -HOUR_MS);
  expect((await made.edit('bot', other)).refusal).toEqual({ kind: 'limited', retryMs: SECOND_MS });
  expect((await made.edit('token', hook)).ok).toBe(true);
  pass(SECOND_MS, -HOUR_MS);
  expect((await made.edit('bot', other)).ok).toBe(true);
});
