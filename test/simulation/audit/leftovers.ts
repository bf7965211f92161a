import { isDeepStrictEqual } from 'node:util';
import { DAY_MS, MINUTE_MS } from '../../../src/base/clock.ts';
import { ALL_PARTITIONS, isServer } from '../../../src/base/scope.ts';
import { parseKey } from '../../../src/platform/jobs/job.ts';
import { HISTORY_DAYS } from '../../../src/records/model/types.ts';
import type { Records } from '../../../src/records/records.ts';
import { EXPIRE_DATA } from '../../../src/records/store/expiry-job.ts';
import type { Table } from '../../../src/table/model/table.ts';
import type { Scene } from '../scene.ts';

const OF_LIVE_PLAY =
  /^(jobs|live)$|^failed:|^\w+:(tables?|channel|results?|results-skipped|messages|outbox:(announce-result|line-gone|welcome)|challenges|mentions|queues?|owed)(:|$)/;

export const isExpiryJob = (key: string) => parseKey(key).kind === EXPIRE_DATA;

export async function checkNothingIsLeft({ database, check }: Scene) {
  for (const partition of ALL_PARTITIONS) {
    for await (const item of database.scan(partition, '')) {
      const name = item.kind === 'put' ? item.key : item.index;
      const isExpiry = item.kind === 'rank' && isExpiryJob(item.member);
      check(
        isExpiry || !OF_LIVE_PLAY.test(name),
        'a table leaves nothing but its record',
        () => name,
      );
    }
  }
}

const EXPIRING = /^jobs$|^\w+:(summary|detail|matches|day|expiries|next-expiry)(:|$)/;

/** Leaves the bot unused for a day longer than any match is kept. Run it after every other audit. */
export async function checkAllExpires({ database, timeline, guilds, check }: Scene) {
  timeline.leapTo(timeline.now() + (HISTORY_DAYS + 1) * DAY_MS);
  const kept = guilds.filter(({ hasBot }) => hasBot).map(({ id }) => id);
  async function findExpired() {
    for (const partition of ALL_PARTITIONS) {
      for await (const item of database.scan(partition, '')) {
        const name = item.kind === 'put' ? item.key : item.index;
        const [, scopeId] = /^(c?\d\w*):/.exec(name) ?? [];
        if (EXPIRING.test(name) || (scopeId && !kept.includes(scopeId))) return name;
      }
    }
  }
  for (let minutes = 0; minutes < 10 && (await findExpired()); minutes++)
    await timeline.run(MINUTE_MS);
  const left = await findExpired();
  check(!left, 'what has expired is deleted', () => `${left}`);
}

/** Each match has a record with all its moves, and each player's totals are the sum of those records. */
export async function checkRecords(scene: Scene, records: Records, tables: readonly Table[]) {
  const { guilds, users, check } = scene;
  const games = new Map<string, number>();
  for (const { scopeId, id, match, ended, solo } of tables) {
    if (!match) continue;
    const record = await records.match(scopeId, id);
    check(
      isDeepStrictEqual(record?.log, match.log),
      'acknowledged moves stand',
      () => `The record of ${id}`,
    );
    if (solo) continue;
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
      const career = (await records.profile(scopeId, user.id))?.lifetime;
      const counts = [stats, career].map((one) => (one ? one.games + one.computerGames : 0));
      const played = games.get(`${scopeId}:${user.id}`) ?? 0;
      check(
        counts.every((counted) => counted === played),
        'results count once',
        () => `${user.name}: ${counts.join(' and ')} of ${played}`,
      );
    }
  }
}
