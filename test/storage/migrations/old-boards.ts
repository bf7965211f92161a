import { partitionOf } from '../../../src/base/scope.ts';
import type { Database } from '../../../src/platform/store/database.ts';
import { figuresOf } from '../../../src/records/model/tally.ts';
import { checkFormat, MARKER } from '../../../src/storage/format.ts';
import { Club, idOf, times } from '../../records/club.ts';
import { collect } from '../../support/stores.ts';

const ANYTHING = new Map();
export const upgrade = (database) => checkFormat(database, { restoring: false, marking: true });

/** Ben has lost five of five and Cleo has won three of three, in a past season and in this one. */
export async function oldClub(format = '2', store?: Database) {
  const club = new Club(store);
  const { database, records, id } = club;
  const season = [...times(5, 'Ana+Al > Ben+Bo'), ...times(3, 'Cleo+Cy > Dev+Di')];
  await club.playAll(...season);
  for (const name of ['Ana', 'Al']) await records.setListed(id, idOf(name), false);
  await club.seasons.end(id, 1);
  await club.playAll(...season.map((result) => result.replace('Ana+Al', 'Eli+Em')));
  await club.championRoles.set(id, '5', { channelId: '6', locale: 'en-US' });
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

export const boardsOf = async (club: Club) =>
  (await club.stored()).filter((line) => line.includes(':season:'));
