import type { Finished, Participant, Unrated } from './finished.ts';

export type UnratedReason = Unrated | 'repeat';

/** Whether a match counts in wins, streaks and head-to-head scores. A repeat only moves no rating. */
export const isScored = (unrated: UnratedReason | null): boolean =>
  unrated === null || unrated === 'repeat';

/** The season's overall rating, as it is shown. */
export interface RatingChange {
  readonly before: number;
  readonly after: number;
}

/** `person` has the name under which they last played. It is null for a computer, and when forgotten. */
export interface RecordedPlayer extends Participant {
  /** Null when the match was not rated for this seat. Voiding leaves it here to be shown. */
  readonly rating: RatingChange | null;
}

export interface MatchRecord extends Omit<Finished, 'players' | 'unrated'> {
  readonly players: readonly RecordedPlayer[];
  readonly unrated: UnratedReason | null;
  readonly voided: boolean;
  readonly season: number;
}

export type MatchSummary = Omit<MatchRecord, 'seed' | 'sheet' | 'log' | 'autoMoves'>;

/** What the table asks of the records. */
export interface MatchRecords {
  /** Null while the match is live, if it was never dealt, and once its record has expired. */
  match(scopeId: string, id: string): Promise<MatchRecord | null>;
  /** Whether a game between these sides, given as user ids, would be unrated as a repeat. */
  wouldRepeat(scopeId: string, sides: readonly (readonly string[])[]): Promise<boolean>;
  stats(scopeId: string, userId: string): Promise<{ readonly wins: number } | null>;
}
