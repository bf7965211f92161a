import type { Board, End } from '../../board.ts';
import type { Rules } from '../../rules.ts';
import { headers } from './headers.ts';
import { fives, fivesAndThrees, pointPerFive } from './multiples.ts';

/** Scoring during play: what the open ends are worth after each tile. */
export interface EndScore {
  readonly scores: boolean;
  /** Players are shown the sum of the ends. */
  readonly showsSum: boolean;
  points(sum: number, ends: readonly End[], board: Board): number;
  /** By points: the name of a score, as a key of `words.scoreCalls`. */
  readonly calls?: Readonly<Record<number, string>>;
  /** Two ends with the same number are one choice only if this is the same too. */
  worth(end: End, board: Board): number;
  /** For the computer: roughly how far a round moves the score, if the award is no guide. */
  swing?(rules: Rules): number;
  /**
   * For its fast playouts, where one number decides: the sum of the ends, or how many halves are
   * `alike` at the ends of a line, 0 if they differ. `unit` is the step between scores.
   */
  readonly fast: {
    readonly reads?: 'alike';
    points(reading: number): number;
    readonly unit: number;
  };
}

const none: EndScore = {
  scores: false,
  showsSum: false,
  points: () => 0,
  worth: () => 0,
  fast: { points: () => 0, unit: 0 },
};

export const END_SCORES = {
  none,
  fives,
  'fives-and-threes': fivesAndThrees,
  'point-per-five': pointPerFive,
  headers,
};

export const endScoreOf = ({ endScore }: Rules): EndScore => END_SCORES[endScore];
