import { isDeepStrictEqual } from 'node:util';
import { ALL_PARTITIONS, isServer } from '../../../src/base/scope.ts';
import type { Records } from '../../../src/records/records.ts';
import type { Table } from '../../../src/tables/table.ts';
import type { Scene } from '../scene.ts';

const OF_LIVE_PLAY =
  /^(jobs|live)$|^failed:|^\w+:(tables?|channel|results?|results-skipped|messages|announcement|challenges|queues?|owed)(:|$)/;

export async function checkNothingIsLeft({ database, check }: Scene) {
  for (const partition of ALL_PARTITIONS) {
    for await (const item of database.scan(partition, '')) {
      const name = item.kind === 'put' ? item.key : item.index;
      check(!OF_LIVE_PLAY.test(name), 'a table leaves nothing but its record', () => name);
    }
  }
}

/** Each match has a record with all its moves, and each player's totals are the sum of those records. */
export async function checkRecords(scene: Scene, records: Records, tables: readonly Table[]) {
  const { guilds, users, check } = scene;
  const games = new Map<string, number>();
  for (const { scopeId, id, match, ended, ephemeral } of tables) {
    if (!match) continue;
    const record = await records.match(scopeId, id);
    check(
      isDeepStrictEqual(record?.log, match.log),
      'acknowledged moves stand',
      () => `The record of ${id}`,
    );
    if (ephemeral) continue;
    if (!isServer(scopeId)) scene.count('matches without the bot');
    scene.count(`ended: ${ended?.how}`);
    if (ended?.how === 'played' && match.log.flatMap((round) => round.moves).length >= 100)
      scene.count('played to the end in 100 moves or more');
    if (record?.unrated && !['computers', 'repeat'].includes(record.unrated)) continue;
    for (const { person, standing } of record?.players ?? []) {
      const key = `${scopeId}:${person?.id}`;
      if (standing) games.set(key, (games.get(key) ?? 0) + 1);
    }
  }
  for (const scopeId of new Set([
    ...guilds.map(({ id }) => id),
    ...tables.map((one) => one.scopeId),
  ])) {
    for (const user of users) {
      const stats = await records.stats(scopeId, user.id);
      const counted = stats ? stats.games + stats.computerGames : 0;
      const played = games.get(`${scopeId}:${user.id}`) ?? 0;
      check(
        counted === played,
        'results count once',
        () => `${user.name}: ${counted} of ${played}`,
      );
    }
  }
}
