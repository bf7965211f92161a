import type { Ranking, RecordStore } from '../records/storage.ts';
import type { Database, RangeOptions } from './database.ts';
import { ALL_PARTITIONS, partitionOf } from './partition.ts';
import { recordBook } from './record-book.ts';
import { expire, purge } from './record-expiry.ts';
import { RecordKeys, SERVERS } from './record-keys.ts';
import { resultQueue } from './result-queue.ts';
import { transact } from './transaction.ts';

const QUEUE_BATCH = 20;
/** Of each partition, in one sweep. */
const SERVER_BATCH = 50;

const DESCENDING = { descending: true };

export function recordStore(database: Database): RecordStore {
  const members = async (
    partition: number,
    index: string,
    options: RangeOptions,
  ): Promise<string[]> =>
    (await database.range(partition, index, options)).map((entry) => entry.member);

  function rankingOf(guildId: string, index: string): Ranking {
    const partition = partitionOf(guildId);
    const count = (): Promise<number> => database.count(partition, index);
    async function countAbove(max: number): Promise<number> {
      const [next] = await members(partition, index, { ...DESCENDING, max, limit: 1 });
      if (next === undefined) return count();
      // It is looked for again if that member has just been removed.
      return (await database.rank(partition, index, next, DESCENDING)) ?? countAbove(max);
    }
    return {
      count,
      countAbove,
      slice: (offset, limit) => members(partition, index, { ...DESCENDING, offset, limit }),
    };
  }

  return {
    open: (guildId, work) =>
      transact(database, partitionOf(guildId), (tx) =>
        work(recordBook(tx, new RecordKeys(guildId))),
      ),

    queued: (guildId) =>
      members(partitionOf(guildId), resultQueue(guildId), { limit: QUEUE_BATCH }),

    ranking: (guildId, board, by) => rankingOf(guildId, new RecordKeys(guildId).ranking(board, by)),

    matches: (guildId, alias) => rankingOf(guildId, new RecordKeys(guildId).matches(alias)),

    async *servers() {
      for (const partition of ALL_PARTITIONS) {
        for await (const item of database.scan(partition, SERVERS)) {
          if (item.kind === 'rank') yield item.member;
        }
      }
    },

    async due(now) {
      const batch = { limit: SERVER_BATCH, max: now };
      return (
        await Promise.all(ALL_PARTITIONS.map((part) => members(part, SERVERS, batch)))
      ).flat();
    },

    sweepAt: (guildId, time) =>
      transact(database, partitionOf(guildId), async (tx) => {
        // Another process may have purged it meanwhile.
        if (await tx.get(new RecordKeys(guildId).server)) tx.rank(SERVERS, guildId, time);
        else tx.unrank(SERVERS, guildId);
      }),

    expire: (guildId, now) => expire(database, new RecordKeys(guildId), now),

    purge: (guildId) => purge(database, new RecordKeys(guildId)),
  };
}
