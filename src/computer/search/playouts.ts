import type { Move } from '../../engine/move.ts';

/** How a move did, on average, over one batch of deals. */
export interface Averages {
  worth: number;
  won: number;
  points: number;
}

/** Tries moves by playing the round out after each, on deals that fit a seat's view. */
export interface Playouts<Result = Averages> {
  /** The work done so far. The unit is the time that the fast form takes to look at one play. */
  readonly work: number;
  /** Tries every move on the same deals, at least one, until so much more work is done. */
  batch(moves: readonly Move[], work: number): Result[];
}
