import type { Job } from '../../../platform/jobs/job.ts';
import type { Table } from '../../../table/model/table.ts';
import type { Tournament, TournamentRef } from './tournament.ts';

// The names of these jobs are part of the stored format.

/** Ends a phase, or opens the next threads and tables. */
export const RUN_TOURNAMENT = 'run-tournament';
export const SHOW_TOURNAMENT = 'show-tournament';
/** The follower of each of its tables. */
export const COUNT_TABLE = 'count-tournament-table';

/** A scope's tournaments that have not ended, of which a channel has one at most. */
export const MAX_LIVE = 10;
/** A scope's finished tournaments. The oldest make way. */
export const MAX_KEPT = 500;

export interface TournamentStore {
  /** Gives the tournament that stands: this one, or the one in its channel. Null if there is no room. */
  create(tournament: Tournament, now: number): Promise<Tournament | null>;
  load(ref: TournamentRef): Promise<Tournament | null>;
  /**
   * Saves what `decide` gives, in one write with the jobs that it owes, and with next week's
   * tournament if it has just ended. `decide` runs again if the tournament changed meanwhile.
   */
  update(
    ref: TournamentRef,
    now: number,
    decide: (tournament: Tournament) => Tournament,
  ): Promise<Tournament | null>;
  /** The same for the tournament that follows a table, in the write that finishes this job. */
  takeTable(
    job: Job,
    now: number,
    decide: (tournament: Tournament, table: Table) => Tournament,
  ): Promise<Tournament | null>;

  live(scopeId: string): Promise<Tournament[]>;
  /** The ids of all that store anything of a user. */
  idsOf(scopeId: string, userId: string): Promise<string[]>;
  /** Those that were played to their end, the latest first. */
  finished(scopeId: string, offset: number, limit: number): Promise<Tournament[]>;
  countFinished(scopeId: string): Promise<number>;
  /** Deletes the finished ones beyond `MAX_KEPT`. */
  prune(scopeId: string): Promise<void>;
}
