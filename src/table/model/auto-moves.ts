import { at } from '../../base/list.ts';
import type { Match } from '../../engine/index.ts';

/**
 * Consecutive moves of one round that were made for a person, not by them. A `forced` move reveals
 * something of a hand, so only its own player is told of it until the match is over.
 */
export interface AutoMoves {
  readonly by: 'clock' | 'computer' | 'forced';
  /** Indexes into the match's log and into that round's moves. `to` is exclusive. */
  readonly round: number;
  readonly from: number;
  readonly to: number;
}

/** The moves that turned `before` into `after`, within one round. */
export const autoMovesBetween = (before: Match, after: Match, by: AutoMoves['by']): AutoMoves => ({
  by,
  round: before.log.length - 1,
  from: at(before.log, -1).moves.length,
  to: at(after.log, -1).moves.length,
});

/** Who made a logged move for its seat. Undefined if the seat's own player made it. */
export const autoMoverOf = (
  all: readonly AutoMoves[],
  round: number,
  move: number,
): AutoMoves['by'] | undefined =>
  all.find((moves) => moves.round === round && moves.from <= move && move < moves.to)?.by;
