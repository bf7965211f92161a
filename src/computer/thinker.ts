import type { Move, SeatView } from '../engine/index.ts';
import type { Level } from './level.ts';
import type { Stakes } from './review/accuracy.ts';
import type { Hint } from './review/hint.ts';
import type { Reason } from './review/reasons.ts';

/** A move that a player made, with all that they knew when they made it. */
export interface Decision {
  readonly view: SeatView;
  readonly move: Move;
}

/** A decision for which another move was clearly better. At least one of the gains is positive. */
export interface Mistake {
  /** Its index among the decisions that were handed in. */
  readonly index: number;
  readonly better: Move;
  /** True of the better move and false of the other. */
  readonly reason: Reason | null;
  /** How much likelier the better move was to win the round, in percentage points. */
  readonly winPercent: number;
  /** How many points more it was worth in that round, net of the opponents' points. */
  readonly points: number;
}

export interface Review {
  /** How many decisions offered a real choice. */
  readonly choices: number;
  /** How many of those were judged: all of them, unless the match was very long. */
  readonly judged: number;
  /** At most three, the costliest first. */
  readonly mistakes: readonly Mistake[];
  /** The move made that most clearly beat every other, against the next best. */
  readonly best?: Omit<Mistake, 'better'> & { readonly worse: Move };
  /** Missing if too little was at stake. `course` has each choice that was judged, in order. */
  readonly accuracy?: {
    readonly percent: number;
    readonly course: readonly (Stakes & Pick<Mistake, 'index'>)[];
  };
}

/** Does the computers' thinking without holding up the caller's thread. */
export interface Thinker {
  /** A legal move for the seat whose turn it is, at full strength unless the thread fails. It never rejects. */
  choose(view: SeatView, level: Level): Promise<Move>;
  /** A good move for the seat whose turn it is, with its reason. Null when too busy. */
  hint(view: SeatView): Promise<Hint | null>;
  /** Judges one player's decisions over a finished match. Null if the thread fails. */
  review(decisions: readonly Decision[]): Promise<Review | null>;
  close(): Promise<void>;
}
