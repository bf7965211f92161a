import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY_MS } from '../../../src/base/clock.ts';
import { range } from '../../../src/base/list.ts';
import { MOST_NAMED, withSummary } from '../../../src/features/daily/model/board.ts';
import { closesAt, NO_ZONE, opensAt } from '../../../src/features/daily/model/calendar.ts';
import { afterTry, type Try } from '../../../src/features/daily/model/days.ts';
import { dailyStore, summaryJob } from '../../../src/features/daily/store.ts';
import { summaryPost } from '../../../src/features/daily/summary.ts';
import { createOutbox } from '../../../src/platform/delivery/outbox.ts';
import { inScope } from '../../../src/platform/store/transaction.ts';
import { Records } from '../../../src/records/records.ts';
import { backup, restore } from '../../../src/storage/backup.ts';
import { storesOn } from '../../support/in-memory.ts';
import { ManualClock } from '../../support/manual-clock.ts';
import { MemoryDatabase } from '../../support/memory-database.ts';
import { everything, open, tempFolder } from '../../support/stores.ts';

const SERVER = '100';
const NUMBER = 9;
const NOW = opensAt(NO_ZONE, NUMBER);
const SUMMARY = { channelId: '200', locale: 'de', next: NUMBER };

async function serverWithSummary() {
  const database = new MemoryDatabase();
  const stores = storesOn(database);
  const daily = dailyStore(database);
  await daily.changeBoard(SERVER, (board) => withSummary(board, SUMMARY));
  const tries = (name: string, made: Try) =>
    daily.changeAttempt(
      SERVER,
      { id: `id-${name}`, name, username: name },
      NUMBER,
      { zone: null, outages: [] },
      (attempt) => afterTry(attempt, NUMBER, made),
    );
  const stored = async () => JSON.stringify(await everything(database));
  return { database, stores, daily, tries, stored };
}

test('counts one first try for each player, however their presses race', async () => {
  const { daily, tries } = await serverWithSummary();
  await Promise.all(range(15).flatMap((n) => [tries(`${n}`, 'solved'), tries(`${n}`, 'solved')]));
  const [day] = (await daily.board(SERVER)).recent;
  expect(day).toMatchObject({ tried: 15, solved: 15 });
  expect(day!.named).toHaveLength(MOST_NAMED);
});

test('keeps nothing of someone who is forgotten, and no name once the summary is off', async () => {
  const { daily, tries, stored } = await serverWithSummary();
  await tries('Ana', 'solved');
  await tries('Ben', 'solved');
  await daily.forget(SERVER, 'id-Ana');
  expect(await stored()).not.toContain('Ana');
  expect((await daily.board(SERVER)).recent[0]!.named).toHaveLength(1);
  await daily.changeBoard(SERVER, (board) => withSummary(board, undefined));
  await tries('Cleo', 'solved');
  expect((await daily.board(SERVER)).recent[0]).toMatchObject({ solved: 3, named: [] });
});

test('a backup holds the streaks and the summary that is owed', async () => {
  const { database, daily, tries } = await serverWithSummary();
  const progress = await tries('Ana', 'solved');
  const file = join(tempFolder(), 'domino.backup');
  await backup(database, file);
  const target = await open();
  expect(await restore(target, file)).toMatchObject({ ok: true });
  const restored = { ...storesOn(target), dailyStore: dailyStore(target) };
  expect(await restored.dailyStore.progress(SERVER, 'id-Ana')).toEqual(progress);
  expect(await restored.dailyStore.board(SERVER)).toEqual(await daily.board(SERVER));
  expect(await restored.jobStore.due(closesAt(NO_ZONE, NUMBER), () => true)).toMatchObject([
    summaryJob(SERVER, NUMBER),
  ]);
});

test('goes with its server, and the summary’s job then removes itself', async () => {
  const { database, daily, tries, stored } = await serverWithSummary();
  await tries('Ana', 'solved');
  const clock = new ManualClock(NOW);
  const records = new Records(database, clock);
  await records.housekeeping.serverJoined(SERVER);
  await records.housekeeping.serverLeft(SERVER);
  expect(await stored()).toContain('daily');
  clock.advance(32 * DAY_MS);
  await records.housekeeping.expire(SERVER);
  const outbox = createOutbox({ database, clock, api: expect.unreachable, attach: async () => [] });
  const handler = outbox.handler(summaryPost({ daily, clock } as never));
  await handler.run(summaryJob(SERVER, NUMBER), { takeOver: false });
  expect(await stored()).not.toContain('daily');
});

test.each(['{"recent":', '{"recent":7}'])('starts afresh over the damaged %s', async (value) => {
  const { database, daily, tries } = await serverWithSummary();
  await tries('Ben', 'solved');
  await inScope(database, SERVER, (tx) => {
    for (const key of ['board', 'player:id-Ana']) tx.put(`${SERVER}:daily:${key}`, value);
  });
  expect((await tries('Ana', 'solved')).recent).toMatchObject([{ won: true }]);
  expect((await daily.board(SERVER)).recent).toMatchObject([{ tried: 1 }]);
  expect((await daily.progress(SERVER, 'id-Ben')).recent).toMatchObject([{ won: true }]);
});
