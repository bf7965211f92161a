import { join } from 'node:path';
import { expect, test } from 'vitest';
import { partitionOf } from '../../src/base/scope.ts';
import { figuresOf } from '../../src/records/tally.ts';
import { restore } from '../../src/store/backup.ts';
import { checkFormat, FORMAT, formatOf, MARKER } from '../../src/store/format.ts';
import { Club, idOf, namesOn, times } from '../records/club.ts';
import { MemoryDatabase } from '../support/memory-database.ts';
import { collect } from './stores.ts';

const ANYTHING = new Map();
const upgrade = (database) => checkFormat(database, { restoring: false, marking: true });

/** Ben has lost five of five and Cleo has won three of three, in a past season and in this one. */
async function oldClub(format = '2') {
  const club = new Club();
  const { database, records, id } = club;
  const season = [...times(5, 'Ana+Al > Ben+Bo'), ...times(3, 'Cleo+Cy > Dev+Di')];
  await club.playAll(...season);
  for (const name of ['Ana', 'Al']) await records.setListed(id, idOf(name), false);
  await records.newSeason(id, 1);
  await club.playAll(...season.map((result) => result.replace('Ana+Al', 'Eli+Em')));
  await records.championRoles.set(id, '5', { channelId: '6', locale: 'en-US' });
  const present = await club.stored();

  const partition = partitionOf(id);
  for (const item of await collect(database.scan(partition, `${id}:season:`))) {
    if (item.kind !== 'rank' || !item.index.endsWith(':rating')) continue;
    const key = item.index.replace(/rating$/, `tally:${item.member}`);
    const { rating, provisional } = figuresOf(
      JSON.parse((await database.read(partition, [key]))[0]!),
    );
    const score = (provisional ? 1 : 2) * 2 ** 24 + rating!;
    await database.write(partition, ANYTHING, [{ ...item, score }]);
  }
  await database.write(0, ANYTHING, [{ kind: 'put', key: MARKER.key, value: format }]);
  return { club, boards: present.filter((line) => line.includes(':season:')) };
}

const boardsOf = async (club: Club) =>
  (await club.stored()).filter((line) => line.includes(':season:'));

test.each(['1', '2'])('every board of format %s is ranked again', async (format) => {
  const { club, boards } = await oldClub(format);
  const pairs = async () => (await club.pairs()).rows.map(namesOn);
  expect(await pairs()).toEqual(['Eli+Em', 'Ben+Bo', 'Cleo+Cy', 'Dev+Di']);
  const before = await club.records.championRoles.of(club.id);

  await upgrade(club.database);
  expect(await pairs()).toEqual(['Eli+Em', 'Cleo+Cy', 'Dev+Di', 'Ben+Bo']);
  expect(await club.champions()).toEqual(['Cleo = Cy']);
  expect(await boardsOf(club)).toEqual(boards);
  expect((await club.records.championRoles.of(club.id))!.edition).toBeGreaterThan(before!.edition);
});

test('an upgrade that is cut short is finished by the next start, and by no later one', async () => {
  const { club, boards } = await oldClub();
  const { database } = club;
  const write = database.write.bind(database);
  let left = 1;
  database.write = (...args) => (left-- > 0 ? write(...args) : Promise.reject(new Error('Killed')));
  await expect(upgrade(database)).rejects.toThrow('Killed');
  expect(await formatOf(database)).toBe(FORMAT);
  left = Infinity;
  await upgrade(database);
  expect(await boardsOf(club)).toEqual(boards);
  left = 0;
  await upgrade(database);
});

test('a restored backup keeps its format until a bot upgrades it', async () => {
  const database = new MemoryDatabase();
  await upgrade(database);
  await restore(database, join(import.meta.dirname, '../hosting/samples/format-2.backup'));
  expect(await formatOf(database)).toBe(2);
});
