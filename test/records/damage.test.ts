import { expect, test } from 'vitest';
import { DAY_MS } from '../../src/base/clock.ts';
import { partitionOf } from '../../src/base/scope.ts';
import { MemoryDatabase } from '../support/memory-database.ts';
import { Club, idOf } from './club.ts';

/** Every kind of document is stored. The first match gives Ana the alias `1001.0`. */
async function busyClub() {
  const reports: Error[] = [];
  const report = (error: Error) => reports.push(error);
  const club = new Club(Object.assign(new MemoryDatabase(), { report }));
  await club.playAll('Ana > Ben', 'Eli > Fay');
  await club.seasons.end(club.id, 1);
  await club.playAll('Ana > Ben', 'Ana+Ben > Eli+Fay', 'Cleo > Dev');
  await club.records.setListed(club.id, idOf('Fay'), false);
  return { club, reports };
}

async function damage(club: Club, name: string, value: string) {
  const [key, partition] = [`${club.id}:${name}`, partitionOf(club.id)];
  expect(await club.database.read(partition, [key])).not.toEqual([null]);
  await club.database.write(partition, new Map(), [{ kind: 'put', key, value }]);
}

const DOCUMENTS = [
  'server',
  'unlisted',
  'hall',
  'person:1001.0',
  'summary:1003',
  'detail:1003',
  'season:2:whole:overall:tally:1001.0',
  'season:2:career:1001.0',
  'lifetime:1001.0',
  'season:2:pairs-of:1001.0',
  'day:2026-03-10:1001.0/1001.1',
];

test.each(DOCUMENTS.flatMap((name) => ['{"secret', '{"secret":true}'].map((text) => [name, text])))(
  'a damaged %s (%s) is reported, and harms nothing else',
  async (name, text) => {
    const { club, reports } = await busyClub();
    const cleo = { ...(await club.stats('Cleo')), rank: expect.any(Number) };
    await damage(club, name, text);

    expect(await club.names()).toEqual(expect.arrayContaining(['Ben', 'Cleo', 'Dev']));
    expect((await club.history('Ben')).rows.map(({ id }) => id)).toContain('1004');
    await club.records.void(club.id, '1003');
    expect(await club.play('Ana > Ben')).toMatchObject({ unrated: null });
    expect(await club.play('Ana+Ben > Eli+Fay')).toMatchObject({ unrated: null });
    expect(await club.stats('Cleo')).toEqual(cleo);
    await club.records.forget(club.id, idOf('Ana'));
    expect((await club.stored()).join()).not.toContain(idOf('Ana'));

    expect(reports).not.toEqual([]);
    for (const error of reports) expect(error.message).toMatch(/^A stored [a-z ]+ cannot be read$/);
  },
);

test('a damaged expiry time is worked out again', async () => {
  const { club } = await busyClub();
  await damage(club, 'next-expiry', '{');
  expect(await club.play('Ana > Ben')).toMatchObject({ unrated: null });
  await club.expire();
  const [stored] = await club.database.read(partitionOf(club.id), [`${club.id}:next-expiry`]);
  expect(JSON.parse(stored!).at).toBe(Date.UTC(2026, 2, 10) + DAY_MS);
});

test.each([
  ['under way', 2, () => {}],
  ['that has no match yet', 3, (club: Club) => club.seasons.end(club.id, 2)],
  [
    'that follows one in the hall',
    3,
    async (club: Club) => {
      await club.seasons.end(club.id, 2);
      await club.expire();
    },
  ],
])('a damaged server goes on in the season %s', async (_, season, prepare) => {
  const { club, reports } = await busyClub();
  await prepare(club);
  await damage(club, 'server', '{');
  expect(await club.play('Cleo > Ana')).toMatchObject({ season, unrated: null });
  expect(await club.names()).toContain('Cleo');
  expect(reports).toHaveLength(1);
});

test('a damaged server does not keep a login from finding the servers that have left', async () => {
  const { club } = await busyClub();
  const other = new Club(club.database);
  await other.play('Ana > Ben');
  for (const { id } of [club, other]) await club.records.housekeeping.serverJoined(id);
  await damage(club, 'server', '{');

  await club.records.housekeeping.reconcile(() => true, []);
  club.now += 31 * DAY_MS;
  for (const left of [club, other]) {
    await club.records.housekeeping.expire(left.id);
    expect(await left.stored()).toEqual([]);
  }
});
