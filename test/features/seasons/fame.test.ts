import { expect, test, vi } from 'vitest';
import { DAY_MS, systemClock } from '../../../src/base/clock.ts';
import { range } from '../../../src/base/list.ts';
import { partitionOf } from '../../../src/base/scope.ts';
import { seasonOverMessage } from '../../../src/features/seasons/screens/final-board.ts';
import { transact } from '../../../src/platform/store/transaction.ts';
import { MAX_PAST_BOARDS } from '../../../src/records/past-boards.ts';
import { migrate } from '../../../src/storage/format.ts';
import { en } from '../../../src/words/en/index.ts';
import { Club, idOf, namesOn, times } from '../../records/club.ts';

const APRIL = Date.UTC(2026, 3, 1);

const keysOf = async (club: Club) => (await club.stored()).map((line) => line.split(' ')[0]).join();

async function endSeason(club: Club) {
  await club.seasons.end(club.id, await club.records.season(club.id));
}

test.each([true, false])(
  'past months and seasons can be looked up (expired: %s)',
  async (expired) => {
    const club = new Club();
    const expire = async () => expired && (await club.expire());
    await club.playAll(...times(3, 'Ana > Ben'));
    expect([await club.champions(), await club.champions('months')]).toEqual([[], []]);
    club.now = APRIL;
    await expire();
    await club.playAll('Ben > Ana');
    await endSeason(club);
    await expire();
    await club.playAll('Cleo > Ana');
    club.now += 400 * DAY_MS;
    await expire();

    expect(await club.champions()).toEqual(['Ana']);
    expect(await club.champions('months')).toEqual(['Cleo', 'Ben', 'Ana']);
    const { rows } = await club.fame.titles(club.id, 'months', 1);
    expect(rows.map(({ isPart }) => isPart)).toEqual([true, true, false]);
    const final = (await club.fame.board(club.id, 1, null))!;
    expect(final.rows.map((row) => [namesOn(row), row.wins])).toEqual([
      ['Ana', 3],
      ['Ben', 1],
    ]);
    expect(await club.fame.board(club.id, 2, null)).toBeNull();
  },
);

test('equals share a title, and a season without a rated game has none', async () => {
  const club = new Club();
  await club.playAll('Ana+Ben > Cleo+Dev');
  await endSeason(club);
  await club.playAll('Cleo > cpu');
  await endSeason(club);
  await club.expire();
  expect(await club.champions()).toEqual(['Ana = Ben']);
  expect(await keysOf(club)).not.toContain(':season:2:');
});

test('a season has no champion unless its leader has won a match', async () => {
  const club = new Club();
  await club.playAll('Ana = Ben');
  await endSeason(club);
  await club.playAll(...times(5, 'Cleo > Ana'));
  await endSeason(club);
  await club.records.setListed(club.id, idOf('Cleo'), false);
  expect(await club.champions()).toEqual(['', '']);
  expect(await club.fame.reigning(club.id)).toBeNull();
  const post = seasonOverMessage(en, (await club.fame.board(club.id, 1, null))!);
  expect(post).toMatchObject({ content: expect.stringContaining('\nNo champion\n'), notifies: [] });
});

test('a void changes a past champion, and leaves nothing for expiry to miss', async () => {
  const club = new Club();
  const fair = await club.finish('Ben > Ana');
  const traded = [await club.finish('Ana > Ben'), await club.finish('Ana+Cleo > Ben+Dev')];
  await endSeason(club);
  await club.expire();
  await club.playAll('Ana > Ben');
  const present = await club.board();
  const offered = await club.records.findVoidable(club.id, { accepts: () => true, limit: 9 });
  expect(offered).toHaveLength(4);

  for (const id of traded) await club.records.void(club.id, id);
  expect([await club.champions(), await club.champions('months')]).toEqual([['Ben'], ['Ben']]);
  expect(await club.board()).toEqual(present);
  expect(await keysOf(club)).not.toMatch(/:season:1:(?![^:]+:overall:)/);
  await club.records.void(club.id, fair);
  expect(await club.champions()).toEqual(['']);
  expect(await club.fame.reigning(club.id)).toBeNull();
});

test('an unlisted champion gives way until relisted, and a forgotten one to nobody', async () => {
  const club = new Club();
  const ids = [await club.finish('Ana > Ben'), await club.finish('Cleo > Ben')];
  await endSeason(club);
  await club.expire();
  await club.records.setListed(club.id, idOf('Ana'), false);
  expect([await club.champions(), await club.champions('months')]).toEqual([['Cleo'], ['Cleo']]);
  await club.records.setListed(club.id, idOf('Ana'), true);
  await club.records.forget(club.id, idOf('Ana'));
  expect(await club.champions()).toEqual(['?']);
  expect((await club.stored()).join()).not.toMatch(new RegExp(`Ana|${idOf('Ana')}`));
  await club.records.void(club.id, ids[0]!);
  expect(await club.champions()).toEqual(['Cleo']);
});

test('someone who was unlisted and then forgotten does not return with a void', async () => {
  const club = new Club();
  await club.playAll(...times(3, 'Ana > Ben'), 'Ben > Ana');
  await endSeason(club);
  await club.records.setListed(club.id, idOf('Ana'), false);
  await club.records.forget(club.id, idOf('Ana'));
  await club.records.void(club.id, '1001');
  expect(await club.champions()).toEqual(['Ben']);
});

test('a season that format 1 closed is kept if it has not been cleared', async () => {
  const club = new Club();
  await club.playAll('Ana > Ben');
  await transact(club.database, partitionOf(club.id), (tx) => {
    tx.put(`${club.id}:server`, '{"season":2,"removedAt":null,"purging":false}');
    tx.rank(`${club.id}:expiries`, `${club.id}:season:1:`, 0);
  });
  const time = vi.spyOn(systemClock, 'now').mockReturnValue(club.now);
  await migrate(club.database).finally(() => time.mockRestore());
  await club.expire();
  const { rows } = await club.fame.titles(club.id, 'seasons', 1);
  expect(rows).toMatchObject([
    { board: { season: 1, endedAt: club.now }, champions: [{ wins: 1 }] },
  ]);
});

test('the oldest season makes way when the hall is full', async () => {
  const club = new Club();
  for (const n of range(MAX_PAST_BOARDS + 1)) {
    await club.playAll(`P${n} > Ben`);
    await endSeason(club);
    await club.expire();
  }
  for (const _ of range(2)) {
    club.now += DAY_MS;
    await club.expire();
  }
  expect((await club.champions())[0]).toBe(`P${MAX_PAST_BOARDS}`);
  expect((await club.champions('seasons', 99)).at(-1)).toBe('P1');
  expect((await club.stored()).join()).not.toContain(':season:1:whole');
});

test('a match counts in the month in which it ended, however late the season is closed', async () => {
  const club = new Club();
  await club.seasons.setMonthly(club.id, { channelId: '5', locale: 'en-US' });
  await club.finish('Ana > Ben');
  club.now = APRIL;
  await club.finish('Cleo > Dev');
  club.now += 70 * DAY_MS;
  for (const _ of range(2)) await club.seasons.endIfDue(club.id);
  const { rows } = await club.fame.titles(club.id, 'seasons', 1);
  expect(rows.map(({ board }) => board.endedAt)).toEqual([Date.UTC(2026, 4), APRIL]);
  expect(await club.champions()).toEqual(['Cleo', 'Ana']);
  expect(await club.seasons.schedule(club.id)).toMatchObject({
    season: 3,
    monthly: { endsAt: Date.UTC(2026, 6) },
  });
});
