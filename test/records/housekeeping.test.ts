import { expect, test, vi } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../src/base/clock.ts';
import { range } from '../../src/base/list.ts';
import { partitionOf } from '../../src/base/scope.ts';
import { jobStore } from '../../src/platform/jobs/store.ts';
import { resultDocument } from '../../src/table/store/result-queue.ts';
import { ANYTHING, everything, put, rank } from '../support/stores.ts';
import { Club } from './club.ts';

const expiryJobs = async ({ database }: Club, by = Infinity) =>
  (await jobStore(database).due(by, () => true)).filter(({ kind }) => kind === 'expire-data');

/** Lets time pass, runs each expiry job when it is due, and counts the runs. */
async function pass(club: Club, days: number) {
  const until = club.now + days * DAY_MS;
  for (let runs = 0; ; runs++) {
    const [job] = (await expiryJobs(club, until)).sort((a, b) => a.dueAt - b.dueAt);
    club.now = Math.max(club.now, job?.dueAt ?? until);
    if (!job) return runs;
    await club.records.housekeeping.expire(job.scopeId);
  }
}

const stored = async (club: Club) => (await club.stored()).join('\n');

test.each([
  ['that has the bot', 'serverJoined', 0],
  ['without the bot', 'serverLeft', 2],
] as const)('two hours of use in a server %s reach the store twice', async (_, event, writes) => {
  const club = new Club();
  await club.records.housekeeping[event](club.id);
  const [read, write] = [vi.spyOn(club.database, 'read'), vi.spyOn(club.database, 'write')];
  for (const _ of range(2 * 60)) {
    club.now += HOUR_MS / 60;
    await club.records.housekeeping.scopeUsed(club.id);
  }
  expect([read.mock.calls.length, write.mock.calls.length]).toEqual([2 + writes, writes]);
});

test('a server is visited when a day, a month and a match expire, and never again', async () => {
  const club = new Club();
  await club.records.housekeeping.serverJoined(club.id);
  await club.playAll('Ana > Ben', 'Ben > Ana');
  expect(await pass(club, 1)).toBe(1);
  expect(await stored(club)).not.toContain(':day:');
  expect(await pass(club, 89)).toBe(1);
  expect(await stored(club)).toContain(':summary:');
  expect(await pass(club, 0.5)).toBe(1);
  expect(await stored(club)).not.toMatch(/:summary|:detail|:matches|expir/);
  expect(await pass(club, 1000)).toBe(0);
  expect(await club.names({ by: 'wins' })).toHaveLength(2);
});

test('each of many chats is visited once, 30 days after its last use', async () => {
  const club = new Club();
  const use = async (chats: number) => {
    for (const n of range(chats)) await club.records.housekeeping.scopeUsed(`c${n}`);
  };
  await use(300);
  expect(await pass(club, 10)).toBe(0);
  await use(100);
  expect([await pass(club, 20), await pass(club, 0.5)]).toEqual([0, 200]);
  expect([await pass(club, 9.5), await pass(club, 0.5)]).toEqual([0, 100]);
  expect((await everything(club.database)).flat()).toEqual([]);
});

test('more matches than one run may delete are deleted by runs that follow at once', async () => {
  const club = new Club();
  await club.play('Ana > Ben');
  await pass(club, 89);
  const more = range(4100).map((n) => rank(`${club.id}:matches`, `${n}`, club.now - 89 * DAY_MS));
  await club.database.write(partitionOf(club.id), ANYTHING, more);
  expect(await pass(club, 1.5)).toBe(3);
  expect(await stored(club)).not.toContain(':matches');
});

test('a match that is recorded while the job is being planned still expires', async () => {
  const club = new Club();
  const write = club.database.write.bind(club.database);
  vi.spyOn(club.database, 'write').mockImplementationOnce(async (...args) => {
    await club.play('Ana > Ben');
    return write(...args);
  });
  await club.expire();
  expect(await stored(club)).toContain(':summary:');
  await pass(club, 91);
  expect(await stored(club)).not.toMatch(/:summary|:day/);
});

test('a result that could not be applied is kept as long as a match', async () => {
  const club = new Club();
  const key = resultDocument.key({ scopeId: club.id, id: await club.finish('Ana > Ben') });
  await club.database.write(partitionOf(club.id), ANYTHING, [put(key, '{"name":"Ana"')]);
  await club.records.settle(club.id);
  await pass(club, 90);
  expect(await stored(club)).toContain('Ana');
  await pass(club, 0.5);
  expect(await club.stored()).toEqual([]);
});

test('a purge leaves no job and no listing of a table', async () => {
  const club = new Club();
  await club.seasons.setMonthly(club.id, { channelId: '1', locale: 'en-US' });
  const table = [put(`${club.id}:table:7`, '{'), rank('live', `${club.id}:7`, 0)];
  await club.database.write(partitionOf(club.id), ANYTHING, table);
  await club.records.housekeeping.serverLeft(club.id);
  await pass(club, 30.5);
  expect(await club.stored()).toEqual([]);
});

test('a scope that is used in mid-purge starts afresh, and expires again', async () => {
  const club = new Club();
  const purging = put(`${club.id}:server`, '{"season":4,"removedAt":0,"purging":true}');
  await club.database.write(partitionOf(club.id), ANYTHING, [purging]);
  await club.records.housekeeping.scopeUsed(club.id);
  await club.play('Ana > Ben');
  await pass(club, 30);
  expect([await club.records.season(club.id), await club.names()]).toEqual([1, ['Ana', 'Ben']]);
  await pass(club, 0.5);
  expect(await club.stored()).toEqual([]);
});

test('an overdue purge spares a server that has the bot again, before that is stored', async () => {
  const club = new Club();
  await club.play('Ana > Ben');
  await club.records.housekeeping.serverLeft(club.id);
  club.now += 31 * DAY_MS;
  vi.spyOn(club.database, 'scan').mockImplementationOnce(() => {
    throw new Error('The store is away');
  });
  await expect(club.records.housekeeping.reconcile(() => true, [club.id])).rejects.toThrow('away');
  await pass(club, 40);
  expect(await club.names()).toEqual(['Ana', 'Ben']);
});
