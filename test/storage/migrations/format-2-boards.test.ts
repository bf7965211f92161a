import { join } from 'node:path';
import { expect, test } from 'vitest';
import { restore } from '../../../src/storage/backup.ts';
import { FORMAT, formatOf } from '../../../src/storage/format.ts';
import { namesOn } from '../../records/club.ts';
import { MemoryDatabase } from '../../support/memory-database.ts';
import { boardsOf, oldClub, upgrade } from './old-boards.ts';

test.each(['1', '2'])('every board of format %s is ranked again', async (format) => {
  const { club, boards } = await oldClub(format);
  const pairs = async () => (await club.pairs()).rows.map(namesOn);
  expect(await pairs()).toEqual(['Eli+Em', 'Ben+Bo', 'Cleo+Cy', 'Dev+Di']);
  const before = await club.championRoles.of(club.id);

  await upgrade(club.database);
  expect(await pairs()).toEqual(['Eli+Em', 'Cleo+Cy', 'Dev+Di', 'Ben+Bo']);
  expect(await club.champions()).toEqual(['Cleo = Cy']);
  expect(await boardsOf(club)).toEqual(boards);
  expect((await club.championRoles.of(club.id))!.edition).toBeGreaterThan(before!.edition);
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
  await restore(database, join(import.meta.dirname, '../../hosting/samples/format-2.backup'));
  expect(await formatOf(database)).toBe(2);
});

test('an upgrade that an earlier release left unfinished is finished too', async () => {
  const { club, boards } = await oldClub('3');

  await club.database.write(0, new Map(), [{ kind: 'put', key: '!upgrading', value: '2' }]);
  await upgrade(club.database);
  expect(await boardsOf(club)).toEqual(boards);
});
