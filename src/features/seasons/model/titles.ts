import type { Page } from '../../../base/paging.ts';
import type { PastBoard, RankedRow } from '../../../records/model/index.ts';

export type PastKind = 'seasons' | 'months';

/** A season or month that is over, and who came first by rating. */
export interface Title {
  readonly board: PastBoard;
  /** Equals share it. Empty if nobody has earned it. */
  readonly champions: readonly RankedRow[];
  /** A season ended during this month, which therefore has more than one board. */
  readonly isPart: boolean;
}

export interface FinalBoard extends Page<RankedRow>, Omit<Title, 'champions'> {}

/** Those in first place, if they have won a match. */
export const championsOn = ({ rows }: Page<RankedRow>): RankedRow[] =>
  rows.filter(({ rank, wins }) => rank === 1 && wins > 0);

export const isPartIn = (hall: readonly PastBoard[], { month, endedAt }: PastBoard): boolean =>
  month !== null &&
  (endedAt < month.endsAt || hall.filter((other) => other.month?.name === month.name).length > 1);
