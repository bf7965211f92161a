import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../src/base/clock.ts';
import { range } from '../../src/base/list.ts';
import { MAX_PAIRS } from '../../src/records/changes/pairs.ts';
import { Club, idOf, namesOn, setupOf, times } from './club.ts';

const table = async (club: Club, query = {}) =>
  (await club.pairs(query)).rows.map((row) => `${namesOn(row)} ${row.wins}/${row.games}`);

describe('pairs', () => {
  test('are rated as one player, whichever way round they sit', async () => {
    const club = new Club();
    await club.play('Ana+Ben > Cleo+Dev');
    expect((await club.pairs()).rows.map(({ rating }) => rating)).toEqual([1038, 962]);
    await club.playAll('Ben+Ana > Dev+Cleo', 'Ana > Ben', 'Ana+Ben > Cleo+cpu');
    await club.play('Ben+Dev > Ana+Cleo', { setup: setupOf('draw') });
    expect(await table(club)).toEqual([
      'Ana+Ben 2/2',
      'Ben+Dev 1/1',
      'Ana+Cleo 0/1',
      'Cleo+Dev 0/2',
    ]);
    expect(await table(club, { preset: 'draw' })).toEqual(['Ben+Dev 1/1', 'Ana+Cleo 0/1']);
    expect(namesOn((await club.pairs({}, 'Cleo')).own!)).toBe('Ana+Cleo');
    expect((await club.pairs({}, 'Eli')).own).toBeNull();
    club.now += 31 * DAY_MS;
    expect(await table(club, { period: 'month' })).toEqual([]);
  });

  test('take the loss when either partner has left', async () => {
    const club = new Club();
    await club.playAll('Ana+Ben > Cleo?+Dev!', 'Eli+Fay! > Gus+Hal');
    const { rows } = await club.pairs();
    expect(rows.map(({ losses, rating }) => [losses, rating])).toEqual([
      [0, 1038],
      ...times(3, [1, 962]),
    ]);
  });

  test('are listed only while both partners are', async () => {
    const club = new Club();
    const list = (name: string, listed: boolean) =>
      club.records.setListed(club.id, idOf(name), listed);
    const first = await club.finish('Ana+Ben > Cleo+Dev');
    await list('Ana', false);
    await list('Ben', false);
    await club.playAll(...times(2, 'Ana+Ben > Cleo+Dev'));
    await club.records.void(club.id, first);
    await list('Ana', true);
    expect(await table(club, { period: 'month', preset: 'block' })).toEqual(['Cleo+Dev 0/2']);
    expect((await club.pairs()).own).toBeNull();
    await list('Ben', true);
    expect(await table(club)).toEqual(['Ana+Ben 2/2', 'Cleo+Dev 0/2']);
  });

  test('go with a forgotten partner, and no void brings them back', async () => {
    const club = new Club();
    const [id] = [await club.finish('Ana+Ben > Cleo+Dev'), await club.finish('Ana+Ben > Cleo+Dev')];
    await club.records.forget(club.id, idOf('Ana'));
    await club.records.void(club.id, id);
    expect(await table(club)).toEqual(['Cleo+Dev 0/1']);
    const stored = (await club.stored()).filter((line) => /^\S*pairs/.test(line));
    expect(stored.length).toBeGreaterThan(0);
    expect(stored.join()).not.toContain(`${id}.0`);
  });

  test('are limited for each player, and their opponents still count', async () => {
    const club = new Club();
    await club.playAll(...range(MAX_PAIRS + 1).map((n) => `Ana+P${n} > Cleo+Dev`));
    await club.play('Ana+P0 > Cleo+Dev');
    expect(await club.pairs({}, 'Cleo')).toMatchObject({
      total: MAX_PAIRS + 1,
      own: { games: MAX_PAIRS + 2 },
    });
    expect((await club.pairs({}, 'P0')).own).toMatchObject({ games: 2 });
  });
});

describe('a head-to-head record', () => {
  test('counts who finished ahead, this season and in the matches on record', async () => {
    const club = new Club();
    await club.playAll('Ben > Ana', 'Ben > Ana');
    await club.seasons.end(club.id, 1);
    await club.playAll('Cleo > Ana > Ben', 'Ana = Ben', 'Ana+Cleo > Ben+Dev', 'Ana+Ben > Cleo+Dev');
    await club.playAll('Ana > Ben > cpu', 'Ana > Cleo');
    await club.records.void(club.id, await club.finish('Ana > Ben'));
    const record = (await club.versus('Ana', 'Ben'))!;
    expect(record).toMatchObject({ thisSeason: [3, 2, 0], lately: [5, 2, 2], together: [1, 1, 0] });
    expect(record.meetings.map(({ id }) => id)).toEqual(['1005', '1004', '1003']);
    expect(await club.versus('Ben', 'Ana')).toMatchObject({ thisSeason: [3, 0, 2] });
    club.now += 91 * DAY_MS;
    expect(await club.versus('Ana', 'Ben')).toMatchObject({
      thisSeason: [3, 2, 0],
      lately: [0, 0, 0],
    });
    await club.records.forget(club.id, idOf('Ben'));
    expect(await club.versus('Ana', 'Ben')).toBeNull();
  });
});
