import type { Job } from '../../../platform/jobs/job.ts';
import type { Person } from '../../../table/model/table.ts';
import type { Attempt, Progress } from './attempt.ts';
import type { Board } from './board.ts';

export const DAILY_SUMMARY = 'daily-summary';

export const summaryJob = (scopeId: string): Job => ({ kind: DAILY_SUMMARY, scopeId, id: 'next' });

export interface DailyStore {
  progress(scopeId: string, userId: string): Promise<Progress>;

  /** Changes a player's attempt at a puzzle. A new attempt is counted on the board in the same write. */
  changeAttempt(
    scopeId: string,
    person: Person,
    number: number,
    change: (attempt: Attempt | undefined) => Attempt | undefined,
  ): Promise<Progress>;

  board(scopeId: string): Promise<Board>;

  /** Schedules or removes the summary's job in the same write. */
  changeBoard(scopeId: string, now: number, change: (board: Board) => Board): Promise<Board>;

  forget(scopeId: string, userId: string): Promise<void>;
}
