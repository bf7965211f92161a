import { expect, onTestFinished, test, vi } from 'vitest';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../../../src/base/clock.ts';
import { restApi } from '../../../../src/platform/delivery/api/rest.ts';
import { serveStandIn } from '../../../../src/playground/index.ts';
import { scene } from '../../../playground/scene.ts';
import { ManualClock } from '../../../support/manual-clock.ts';

async function connected(clock?: ManualClock) {
  const made = scene({ rateLimits: true });
  const server = await serveStandIn(made.standIn);
  onTestFinished(server.close);
  const api = restApi({ token: made.standIn.token, apiUrl: server.apiUrl, clock });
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

test('a global 429 holds back the bot’s calls for as long as it says, whatever the host’s clock does, and no token’s', async () => {
  const clock = new ManualClock();
  const made = await connected(clock);
  const [[route, other], [hook]] = [PAIRS.bot(made), PAIRS.token(made)];
  made.standIn.fail('editMessage', { status: 429, scope: 'global', retryAfterMs: 2 * MINUTE_MS });
  const { retryMs } = (await made.edit('bot', route)).refusal;
  expect(retryMs).toBeGreaterThan(2 * MINUTE_MS);
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() - HOUR_MS);
  onTestFinished(() => void vi.restoreAllMocks());
  clock.advance(2 * MINUTE_MS - SECOND_MS);
  const waiting = made.edit('bot', other);
  expect((await made.edit('token', hook)).ok).toBe(true);
  expect(made.standIn.requests.filter(({ route }) => route === 'editMessage')).toHaveLength(1);
  clock.advance(3 * SECOND_MS);
  expect((await waiting).ok).toBe(true);
});
