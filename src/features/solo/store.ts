import type { Job } from '../../platform/jobs/job.ts';
import type { Database } from '../../platform/store/database.ts';
import type { Transaction } from '../../platform/store/transaction.ts';
import { inScope } from '../../platform/store/transaction.ts';
import { takeEnded } from '../../table/store/followers.ts';
import { ladderGameAt } from './model/game.ts';
import { type Ladder, withGame } from './model/ladder.ts';

export interface LadderStore {
  load(scopeId: string, userId: string): Promise<Ladder>;
  /** The job of a solo game that has ended: enters it on its player's ladder, exactly once. */
  enter(job: Job): Promise<void>;
  forget(scopeId: string, userId: string): Promise<void>;
}

const ladderKey = (scopeId: string, userId: string): string => `${scopeId}:ladder:${userId}`;

const readLadder = async (tx: Transaction, key: string): Promise<Ladder> =>
  JSON.parse((await tx.get(key)) ?? '{}') as Ladder;

export function ladderStore(database: Database): LadderStore {
  const within = <T>(scopeId: string, work: (tx: Transaction) => Promise<T> | T): Promise<T> =>
    inScope(database, scopeId, work);

  return {
    load: (scopeId, userId) => within(scopeId, (tx) => readLadder(tx, ladderKey(scopeId, userId))),

    enter: (job) =>
      within(job.scopeId, async (tx) => {
        const ended = await takeEnded(tx, job);
        const played = ended && ladderGameAt(ended.table);
        if (!played) return;
        const key = ladderKey(job.scopeId, played.userId);
        tx.put(key, JSON.stringify(withGame(await readLadder(tx, key), played.game)));
      }),

    forget: (scopeId, userId) => within(scopeId, (tx) => tx.delete(ladderKey(scopeId, userId))),
  };
}
