import { expect, test } from 'vitest';
import { partitionOf } from '../../../src/base/scope.ts';
import { migrate } from '../../../src/storage/format.ts';
import { Club } from '../../records/club.ts';
import { ANYTHING, rank } from '../../support/stores.ts';

test.each(['rating', 'wins'] as const)(
  'those whom format 1 ranked by %s without a rated game leave the board',
  async (by) => {
    const club = new Club();
    await club.playAll('Ana > Ben', 'Dev > cpu');
    const unrated = rank(`${club.id}:season:1:whole:overall:${by}`, '1002.0', 0);
    await club.database.write(partitionOf(club.id), ANYTHING, [unrated]);
    expect((await club.board({ by })).total).toBe(3);

    await migrate(club.database);
    expect(await club.board({ by }, 'Dev')).toMatchObject({ total: 2, own: null });
    expect(await club.names({ by: 'computer-wins' })).toEqual(['Dev']);
  },
);
