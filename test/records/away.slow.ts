import { expect, test } from 'vitest';
import { DAY_MS } from '../../src/base/clock.ts';
import { expireMatches } from '../../src/records/store/expiry.ts';
import { MARKER } from '../../src/storage/format.ts';
import { seasonsClub } from '../features/seasons/club.ts';
import { upgrade } from '../storage/migrations/old-boards.ts';
import { Club, idOf, namesOn, times } from './club.ts';

/** Ana leads, and then she and Ben stay away for 91 days while Cleo and Dev play on. */
async function afterThreeMonths() {
  const club = new Club();
  await club.playAll(...times(3, 'Ana > Ben'), 'Ana+Cleo > Ben+Dev');
  const { rating } = (await club.stats('Ana'))!;
  club.now += 60 * DAY_MS;
  await club.play('Cleo > Dev');
  club.now += 31 * DAY_MS;
  return { club, rating };
}

test('someone away leaves every rating board, and returns with their rating and their pairs', async () => {
  const { club, rating } = await afterThreeMonths();
  await club.expire();
  for (const preset of [undefined, 'block'] as const)
    expect(await club.board({ preset })).toMatchObject({
      total: 2,
      rows: [{ rank: 1, person: { name: 'Cleo' } }, { rank: 2 }],
      own: null,
    });
  expect((await club.pairs()).total).toBe(0);
  expect((await club.names({ by: 'wins' }))[0]).toBe('Ana');
  expect(await club.stats('Ana')).toMatchObject({ rating, rank: null, away: true });
  expect(await club.stats('Cleo')).toMatchObject({ rank: 1, away: false });

  await club.play('cpu > Ana');
  expect((await club.board()).own).toMatchObject({ rating, rank: 1 });
  expect(await club.names({ preset: 'block' })).toEqual(['Ana', 'Cleo', 'Dev']);
  expect((await club.pairs()).rows.map(namesOn)).toEqual(['Ana+Cleo']);
});

test('they can be unlisted while away, and neither relisting nor a return undoes the other', async () => {
  const { club } = await afterThreeMonths();
  await club.expire();
  const search = { accepts: ({ name }) => name === 'Ana', limit: 1 };
  expect(await club.records.findPlayers(club.id, true, search)).toHaveLength(1);
  for (const name of ['Ana', 'Ben']) await club.records.setListed(club.id, idOf(name), false);
  await club.records.setListed(club.id, idOf('Ana'), true);
  await club.play('Ben > cpu');
  expect(await club.names()).toEqual(['Cleo', 'Dev']);
});

test('the champion is whoever led the board, whoever returns afterwards', async () => {
  const { club } = await afterThreeMonths();
  await club.expire();
  await club.seasons.end(club.id, 1);
  await club.play('Ana > Ben');
  club.now += 100 * DAY_MS;
  await club.expire();
  expect(await club.champions()).toEqual(['Cleo']);

  expect(await club.names()).toEqual([]);
  await club.seasons.end(club.id, 2);
  expect(await club.champions()).toEqual(['Ana', 'Cleo']);
});

test('an upgrade finds those whose matches an older release has already deleted', async () => {
  const { club } = await afterThreeMonths();
  await expireMatches(club.database, club.id, club.now, async () => {});
  await club.database.write(0, new Map(), [{ kind: 'put', key: MARKER.key, value: '3' }]);
  expect(await club.names()).toHaveLength(4);
  await upgrade(club.database);
  expect(await club.names()).toEqual(['Cleo', 'Dev']);
});

test('the bot takes them off by itself, and tells them how to return', async () => {
  const club = await seasonsClub();
  await club.win(club.ana, club.ben);
  await club.pass(89 * DAY_MS);
  await club.win(club.cleo, club.ben);
  expect(await club.text(club.ana, '/domino leaderboard')).toMatch(/#\d \*\*Ana/);
  await club.pass(2 * DAY_MS);
  for (const line of ['/domino leaderboard', '/domino stats'])
    expect(await club.text(club.ana, line)).toContain('Ana has been away');
});
