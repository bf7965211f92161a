import { expect, test } from 'vitest';
import { DAY_MS } from '../../src/base/clock.ts';
import { partitionOf } from '../../src/base/scope.ts';
import { DamagedDocument } from '../../src/platform/store/document.ts';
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
  'unlisted',
  'hall',
  'person:1001.0',
  'summary:1003',
  'detail:1003',
  'season:2:whole:overall:tally:1001.0',
  'season:2:career:1001.0',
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

test('results wait while the season is unknown, and the matches on record still open', async () => {
  const { club } = await busyClub();
  await damage(club, 'server', '{');
  const id = await club.finish('Cleo > Ana');
  await expect(club.board()).rejects.toThrow(DamagedDocument);
  expect(await club.records.match(club.id, '1005')).toMatchObject({ season: 2 });

  await damage(club, 'server', '{"season":2,"removedAt":null,"purging":false}');
  await club.records.record({ scopeId: club.id, id });
  expect(await club.stats('Cleo')).toMatchObject({ wins: 2 });
});
