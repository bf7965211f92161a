import { ok } from '../../base/result.ts';
import { removeJob, scheduleJob } from '../../platform/jobs/store.ts';
import type { Database } from '../../platform/store/database.ts';
import type { Transaction } from '../../platform/store/transaction.ts';
import { inScope } from '../../platform/store/transaction.ts';
import {
  type ChallengeLog,
  type ChallengeStore,
  dueAt,
  EXPIRE_CHALLENGES,
  NO_CHALLENGES,
} from './model/challenges.ts';

const logKey = (scopeId: string): string => `${scopeId}:challenges`;

function save(tx: Transaction, scopeId: string, log: ChallengeLog): void {
  const job = { kind: EXPIRE_CHALLENGES, scopeId, id: 'log' };
  if (dueAt(log) === Infinity) {
    tx.delete(logKey(scopeId));
    removeJob(tx, job);
  } else {
    tx.put(logKey(scopeId), JSON.stringify(log));
    scheduleJob(tx, job, dueAt(log));
  }
}

export const challengeStore = (database: Database): ChallengeStore => ({
  change: (scopeId, change) =>
    inScope(database, scopeId, async (tx) => {
      const text = await tx.get(logKey(scopeId));
      const changed = change(text === null ? NO_CHALLENGES : JSON.parse(text));
      if (!changed.ok) return changed;
      save(tx, scopeId, changed.value.log);
      return ok(changed.value.challenges);
    }),
});
