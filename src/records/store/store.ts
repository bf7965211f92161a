import { ALL_PARTITIONS, partitionOf } from '../../base/scope.ts';
import type { Database, RangeOptions } from '../../platform/store/database.ts';
import { inScope, transact } from '../../platform/store/transaction.ts';
import {
  forgetInResult,
  resultQueue,
  skippedResults,
  skipResult,
} from '../../table/store/result-queue.ts';
import { matchExpiry } from '../model/calendar.ts';
import type { Ranking, RecordStore } from '../model/storage.ts';
import { expire, planExpiry, purge, unswept } from './expiry.ts';
import { scheduleExpiry } from './expiry-job.ts';
import { RecordKeys, SERVERS } from './keys.ts';
import { withRecords } from './transaction.ts';

const QUEUE_BATCH = 20;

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
      inScope(database, scopeId, (tx) => withRecords(tx, new RecordKeys(scopeId), work)),

    async queued(scopeId) {
      const oldest = { limit: QUEUE_BATCH };
      const entries = await database.range(partitionOf(scopeId), resultQueue(scopeId), oldest);
      return entries.map(({ member, score }) => ({ scopeId, id: member, endedAt: score }));
    },

    skipResult: (result) =>
      inScope(database, result.scopeId, (tx) => {
        skipResult(tx, result);
        return scheduleExpiry(tx, new RecordKeys(result.scopeId), (at) =>
          Math.min(at, matchExpiry(result.endedAt)),
        );
      }),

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

    async *serversWithBot() {
      for (const partition of ALL_PARTITIONS) {
        for await (const item of database.scan(partition, SERVERS)) {
          if (item.kind === 'rank') yield item.member;
        }
      }
    },

    unswept: (scopeId) => unswept(database, new RecordKeys(scopeId)),

    expire: (scopeId, now, spared) => expire(database, new RecordKeys(scopeId), now, spared),

    purge: (scopeId) => purge(database, new RecordKeys(scopeId)),

    planExpiry: (scopeId) => planExpiry(database, new RecordKeys(scopeId)),
  };
}
