import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE_MS, SECOND_MS } from '../../../src/base/clock.ts';
import { restApi } from '../../../src/platform/delivery/api/rest.ts';
import { createOutbox, owePost, type PostOutcome } from '../../../src/platform/delivery/outbox.ts';
import type { Attachment } from '../../../src/platform/delivery/payload.ts';
import { jobStore } from '../../../src/platform/jobs/store.ts';
import { inScope } from '../../../src/platform/store/transaction.ts';
import { StandIn, serveStandIn } from '../../../src/playground/index.ts';
import { ManualClock } from '../../support/manual-clock.ts';
import { MemoryDatabase } from '../../support/memory-database.ts';
import { everything } from '../../support/stores.ts';

const FILE = { name: 'news.txt', contentType: 'text/plain', data: Buffer.from('news') };

/** A server that is owed one post. */
async function owingNews(files: Attachment[] = []) {
  const clock = new ManualClock();
  const standIn = new StandIn({ now: clock.now, rateLimits: false });
  const server = await serveStandIn(standIn);
  onTestFinished(() => server.close());
  const channel = standIn.addChannel();
  const reader = standIn.addUser({ name: 'Ana' });
  const database = new MemoryDatabase();
  const job = { kind: 'news', scopeId: channel.guild.id, id: 'first' };
  const owe = (id: string) =>
    inScope(database, job.scopeId, (tx) =>
      owePost(tx, { ...job, id }, { channelId: channel.id, locale: 'en-US', dueAt: clock.now() }),
    );
  await owe(job.id);

  const outcomes: PostOutcome[] = [];
  const compose = vi.fn(async ({ id }): Promise<{ content: string } | null> => ({ content: id }));
  const onFinish = vi.fn(async (_tx, _job, outcome) => void outcomes.push(outcome));
  /** After a wait, a new process runs the jobs that are due. */
  async function runAfter(ms: number) {
    clock.advance(ms);
    const api = restApi({ token: standIn.token, apiUrl: server.apiUrl });
    const outbox = createOutbox({ database, api, clock, attach: async () => files });
    const handler = outbox.handler({ concurrency: 1, compose, onFinish });
    for (const due of await jobStore(database).due(clock.now(), () => true))
      await handler.run(due, { takeOver: false });
  }
  const shown = () => reader.sees(channel);
  return { standIn, channel, database, outcomes, compose, onFinish, owe, runAfter, shown };
}

test('each post is made once, with its files, and leaves nothing in the store', async () => {
  const { database, outcomes, owe, runAfter, shown } = await owingNews([FILE]);
  await owe('second');
  await runAfter(0);
  await runAfter(MINUTE_MS);
  expect(shown()).toMatchObject([{ content: 'first', attachments: [{}] }, { content: 'second' }]);
  expect(outcomes).toEqual(['posted', 'posted']);
  expect(JSON.stringify(await everything(database))).not.toContain('news');
});

test.each([
  [MINUTE_MS, 'posted'],
  [10 * MINUTE_MS, 'missed'],
])('a crash after the post makes no copy %i ms later', async (downMs, outcome) => {
  const { outcomes, onFinish, runAfter, shown } = await owingNews();
  onFinish.mockRejectedValueOnce(new Error('Killed'));
  await expect(runAfter(0)).rejects.toThrow('Killed');
  await runAfter(downMs);
  expect(shown()).toHaveLength(1);
  expect(outcomes).toEqual([outcome]);
});

test('a crash before the post costs nothing, however long the bot is down', async () => {
  const { outcomes, compose, runAfter } = await owingNews();
  compose.mockRejectedValueOnce(new Error('Killed'));
  await expect(runAfter(0)).rejects.toThrow('Killed');
  await runAfter(10 * MINUTE_MS);
  expect(outcomes).toEqual(['posted']);
});

test.each([true, false])('a server error is retried (carried out: %s)', async (applied) => {
  const { standIn, outcomes, runAfter, shown } = await owingNews();
  standIn.fail('postMessage', { status: 502, applied });
  await runAfter(0);
  expect(outcomes).toEqual([]);
  await runAfter(15 * SECOND_MS);
  expect(shown()).toHaveLength(1);
  expect(outcomes).toEqual(['posted']);
});

test('a rate limit is waited out, even one that is longer than a nonce lasts', async () => {
  const { standIn, outcomes, runAfter, shown } = await owingNews();
  standIn.fail('postMessage', { status: 429, retryAfterMs: 5 * MINUTE_MS, scope: 'shared' });
  await runAfter(0);
  await runAfter(4 * MINUTE_MS);
  expect(shown()).toEqual([]);
  await runAfter(2 * MINUTE_MS);
  expect(shown()).toHaveLength(1);
  expect(outcomes).toEqual(['posted']);
});

test('a channel that refuses files gets the text alone', async () => {
  const { standIn, channel, outcomes, runAfter, shown } = await owingNews([FILE]);
  standIn.denyBot(channel, 'AttachFiles');
  await runAfter(0);
  expect(shown()).toMatchObject([{ content: 'first', attachments: [] }]);
  expect(outcomes).toEqual(['posted']);
});

test.each(['missed', 'no-channel', 'empty'])('a post ends for good as %s', async (outcome) => {
  const { standIn, channel, compose, outcomes, runAfter } = await owingNews();
  if (outcome === 'missed') standIn.denyBot(channel, 'SendMessages');
  if (outcome === 'no-channel') standIn.deleteChannel(channel);
  if (outcome === 'empty') compose.mockResolvedValue(null);
  await runAfter(0);
  await runAfter(MINUTE_MS);
  expect(outcomes).toEqual([outcome]);
  expect(compose).toHaveBeenCalledOnce();
});
