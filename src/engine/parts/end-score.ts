import { at } from '../../base/list.ts';
import type { Board, End } from '../board.ts';
import type { Rules } from '../rules.ts';
import { isDouble } from '../tile.ts';

/** Scoring during play: what the open ends are worth after each tile. */
interface EndScore {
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

const timesIn = (sum: number, unit: number): number => (sum % unit === 0 ? sum / unit : 0);

const bySum = (unit: number, points: (sum: number) => number): EndScore => ({
  scores: true,
  showsSum: true,
  points,
  worth: ({ weight }) => weight,
  fast: { points, unit },
});

const fives: EndScore = bySum(5, (sum) => timesIn(sum, 5) * 5);

const pointPerFive: EndScore = bySum(1, (sum) => timesIn(sum, 5));

const fivesAndThrees: EndScore = {
  ...bySum(1, (sum) => timesIn(sum, 5) + timesIn(sum, 3)),
  swing: ({ set }) => set,
};

const DOUBLE_HEADER = 2;
const TRIPLE_HEADER = 3;

const onDouble = (end: End, board: Board): boolean => isDouble(at(board, end.at).tile);

/** Bergen: both ends of the line show the same number. A lone double is one end, and scores 2. */
const headers: EndScore = {
  scores: true,
  showsSum: false,
  points(_, ends, board) {
    if (ends.some(({ number }) => number !== at(ends, 0).number)) return 0;
    return ends.length > 1 && ends.some((end) => onDouble(end, board))
      ? TRIPLE_HEADER
      : DOUBLE_HEADER;
  },
  calls: { [DOUBLE_HEADER]: 'doubleHeader', [TRIPLE_HEADER]: 'tripleHeader' },
  worth: (end, board) => Number(onDouble(end, board)),
  swing: () => 4,
  fast: { reads: 'alike', points: (halves) => halves, unit: 1 },
};

export const END_SCORES = {
  none,
  fives,
  'fives-and-threes': fivesAndThrees,
  'point-per-five': pointPerFive,
  headers,
};

export const endScoreOf = ({ endScore }: Rules): EndScore => END_SCORES[endScore];
