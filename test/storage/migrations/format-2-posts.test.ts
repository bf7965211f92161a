import { expect, test } from 'vitest';
import { ok } from '../../../src/base/result.ts';
import type { Call } from '../../../src/platform/delivery/api/api.ts';
import { createOutbox } from '../../../src/platform/delivery/outbox.ts';
import { jobStore, scheduleJob } from '../../../src/platform/jobs/store.ts';
import { inScope } from '../../../src/platform/store/transaction.ts';
import { migrate } from '../../../src/storage/format.ts';
import { ManualClock } from '../../support/manual-clock.ts';
import { MemoryDatabase } from '../../support/memory-database.ts';
import { everything } from '../../support/stores.ts';

const scopeId = '100';
const RESULT = { kind: 'announce-result', scopeId, id: 'abc' };
const SUMMARY = { kind: 'daily-summary', scopeId, id: '1124' };
/** As the full sample of format 2 has it. */
const CLOSES_AT = 1894925700000;

/** A store of format 2 that owes a result and a summary, upgraded twice. */
async function upgraded(tried: { triedAt?: number }) {
  const database = new MemoryDatabase();
  await inScope(database, scopeId, (tx) => {
    const announcement = { parentId: '200', threadId: '201', locale: 'de', ...tried };
    tx.put('100:announcement:abc', JSON.stringify(announcement));
    tx.put('100:announcement:damaged', '{');
    scheduleJob(tx, RESULT, CLOSES_AT - 1);
    const summary = { next: 1124, channelId: '300', locale: 'nl', ...tried };
    tx.put('100:daily:board', JSON.stringify({ earlier: {}, recent: [], summary }));
    scheduleJob(tx, { ...SUMMARY, id: 'next' }, CLOSES_AT);
  });
  await migrate(database);
  await migrate(database);
  const jobs = await jobStore(database).due(Infinity, () => true);

  const calls: Call[] = [];
  const handler = createOutbox({
    database,
    clock: new ManualClock(CLOSES_AT),
    attach: async () => [],
    api: async (call) => ok(calls.push(call)),
  }).handler({
    concurrency: 1,
    compose: async (_, { locale, about = '-' }) => ({ content: `${locale} ${about}` }),
  });
  for (const job of [RESULT, SUMMARY]) await handler.run(job, { takeOver: false });
  return { jobs, calls, left: JSON.stringify(await everything(database)) };
}

test('the posts that format 2 owed are made from the outbox', async () => {
  const { jobs, calls, left } = await upgraded({});
  expect(jobs.filter(({ kind }) => [RESULT.kind, SUMMARY.kind].includes(kind))).toMatchObject([
    RESULT,
    { ...SUMMARY, dueAt: CLOSES_AT },
  ]);
  expect(calls).toMatchObject([
    { route: '/channels/200/messages', body: { content: 'de 201' } },
    { route: '/channels/300/messages', body: { content: 'nl -' } },
  ]);
  expect(left).not.toMatch(/announce|outbox/);
});

test('a post that may have gone through under its old nonce is not made again', async () => {
  const { calls, left } = await upgraded({ triedAt: CLOSES_AT });
  expect(calls).toEqual([]);
  expect(left).not.toMatch(/announce|outbox|triedAt/);
});
