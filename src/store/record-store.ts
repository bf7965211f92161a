import { ALL_PARTITIONS, partitionOf } from '../base/scope.ts';
import type { Ranking, RecordStore } from '../records/storage.ts';
import type { Database, RangeOptions } from './database.ts';
import { expire, purge, unswept } from './record-expiry.ts';
import { RecordKeys, SERVERS } from './record-keys.ts';
import { recordTransaction } from './record-transaction.ts';
import { forgetInResult, resultQueue, skippedResults, skipResult } from './result-queue.ts';
import { transact } from './transaction.ts';

const QUEUE_BATCH = 20;
/** Servers taken from each partition in one sweep. */
const SERVER_BATCH = 50;

const DESCENDING = { descending: true };

export function recordStore(database: Database): RecordStore {
  const members = async (
    partition: number,
    index: string,
    options: RangeOptions,
  ): Promise<string[]> =>
    (await database.range(partition, index, options)).map((entry) => entry.member);

  function rankingOf(scopeId: string, index: string): Ranking {
    const partition = partitionOf(scopeId);
    const count = (): Promise<number> => database.count(partition, index);
    async function countAbove(max: number): Promise<number> {
      const [next] = await members(partition, index, { ...DESCENDING, max, limit: 1 });
      if (next === undefined) return count();
      // Retry if that member was removed between the two reads.
      return (await database.rank(partition, index, next, DESCENDING)) ?? countAbove(max);
    }
    return {
      count,
      countAbove,
      slice: (offset, limit) => members(partition, index, { ...DESCENDING, offset, limit }),
    };
  }

  return {
    open: (scopeId, work) =>
      transact(database, partitionOf(scopeId), (tx) =>
        work(recordTransaction(tx, new RecordKeys(scopeId))),
      ),

    queued: (scopeId) =>
      members(partitionOf(scopeId), resultQueue(scopeId), { limit: QUEUE_BATCH }),

    skipResult: (ref) => transact(database, partitionOf(ref.scopeId), (tx) => skipResult(tx, ref)),

    async forgetInSkipped(scopeId, userId) {
      const partition = partitionOf(scopeId);
      for await (const item of database.scan(partition, skippedResults(scopeId))) {
        if (item.kind !== 'rank') continue;
        const ref = { scopeId, id: item.member };
        await transact(database, partition, (tx) => forgetInResult(tx, ref, userId));
      }
    },

    ranking: (scopeId, board, by) => rankingOf(scopeId, new RecordKeys(scopeId).ranking(board, by)),

    matches: (scopeId, alias) => rankingOf(scopeId, new RecordKeys(scopeId).matches(alias)),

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

    sweepAt: (scopeId, time) =>
      transact(database, partitionOf(scopeId), async (tx) => {
        // Another process may have purged it meanwhile.
        if (await tx.get(new RecordKeys(scopeId).server)) tx.rank(SERVERS, scopeId, time);
        else tx.unrank(SERVERS, scopeId);
      }),

    unswept: (scopeId) => unswept(database, new RecordKeys(scopeId)),

    expire: (scopeId, now, spared) => expire(database, new RecordKeys(scopeId), now, spared),

    purge: (scopeId) => purge(database, new RecordKeys(scopeId)),
  };
}
