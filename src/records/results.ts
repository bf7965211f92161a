import { partitionOf } from '../base/scope.ts';
import { StoreUnavailable } from '../base/store-unavailable.ts';
import { type Database, type Entry, inScope } from '../platform/store/index.ts';
import type { TableRef } from '../table/model/index.ts';
import {
  forgetInResult,
  removeResult,
  resultDocument,
  resultQueue,
  skippedResults,
  skipResult,
} from '../table/store/index.ts';
import { recordMatch } from './changes/record-match.ts';
import type { RecordListener } from './listener.ts';
import { matchExpiry } from './model/calendar.ts';
import { scheduleExpiry } from './store/expiry-job.ts';
import { RecordTransaction } from './store/transaction.ts';

const QUEUE_BATCH = 20;

/** The results that tables have queued for the records. */
export class Results {
  readonly #database: Database;
  readonly #listeners: readonly RecordListener[];

  constructor(database: Database, listeners: readonly RecordListener[]) {
    this.#database = database;
    this.#listeners = listeners;
  }

  /** Applies one result, exactly once whoever else is doing so. Throws if it is damaged. */
  apply(ref: TableRef): Promise<void> {
    return RecordTransaction.run(this.#database, ref.scopeId, async (tx) => {
      const result = await resultDocument.read(tx.raw, ref);
      removeResult(tx.raw, ref);
      if (!result) return;
      for (const listener of this.#listeners) await listener.beforeResult(tx, result.endedAt);
      await recordMatch(tx, result);
    });
  }

  /** Applies a scope's queued results, oldest first. One that fails is left to its own job. */
  async settle(scopeId: string): Promise<void> {
    const oldest = (): Promise<Entry[]> =>
      this.#database.range(partitionOf(scopeId), resultQueue(scopeId), { limit: QUEUE_BATCH });
    for (let batch = await oldest(); batch.length > 0; batch = await oldest()) {
      for (const { member: id, score: endedAt } of batch) {
        await this.apply({ scopeId, id }).catch((error: unknown) => {
          if (error instanceof StoreUnavailable) throw error;
          return inScope(this.#database, scopeId, (tx) => {
            skipResult(tx, { scopeId, id, endedAt });
            return scheduleExpiry(tx, scopeId, (at) => Math.min(at, matchExpiry(endedAt)));
          });
        });
      }
    }
  }

  /** Removes a user from the results that could not be applied. */
  async forget(scopeId: string, userId: string): Promise<void> {
    for await (const item of this.#database.scan(partitionOf(scopeId), skippedResults(scopeId))) {
      if (item.kind !== 'rank') continue;
      const ref = { scopeId, id: item.member };
      await inScope(this.#database, scopeId, (tx) => forgetInResult(tx, ref, userId));
    }
  }
}
