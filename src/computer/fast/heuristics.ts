import { at } from '../../base/list.ts';
import { awardOf, endScoreOf, layoutOf, matchingOf, type Rules } from '../../engine/index.ts';

const KINDS = [
  'partners',
  'block',
  'draw',
  'big-counts',
  'small-counts',
  'own-trains',
  'due-doubles',
  'doubles-first',
] as const;

function kindOf(rules: Rules): (typeof KINDS)[number] {
  const [layout, endScore] = [layoutOf(rules), endScoreOf(rules)];
  if (layout.hasTrains) return 'own-trains';
  if (matchingOf(rules).isLocked) return 'doubles-first';
  if (layout.due) return 'due-doubles';
  if (endScore.scores) return awardOf(rules).countsWins ? 'small-counts' : 'big-counts';
  if (rules.teams) return 'partners';
  return rules.draws === 0 ? 'block' : 'draw';
}

/** The weight of each feature of a play. */
export interface Heuristics {
  /** For as many pips as the set's top number. */
  readonly pips: number;
  /** For each point that the ends score. */
  readonly points: number;
  readonly double: number;
  /** The tile would have fitted any end later. */
  readonly wild: number;
  /** For each tile held of the double's number, of the number left open, of the number joined. */
  readonly doubleLength: number;
  readonly outerLength: number;
  readonly jointLength: number;
  /** The tile is the hand's last of that number. */
  readonly lastOfOuter: number;
  readonly lastOfJoint: number;
  /** The hand holds the double of the number left open, or of the number joined. */
  readonly readiesDouble: number;
  readonly strandsDouble: number;

  /** No end is left for this hand, none for the next player, or all show one number. */
  readonly noFollowUp: number;
  readonly shutOut: number;
  readonly square: number;

  // These count for a number that the play opens, and against for one that it closes.
  /** For each of its tiles in this hand, for each that is unseen, and for none being unseen. */
  readonly mine: number;
  readonly unseen: number;
  readonly noneUnseen: number;
  /** The next player was stuck on it. */
  readonly nextLacks: number;
  /** The next player, the partner or the last player has opened it before. */
  readonly nextShown: number;
  readonly partnerShown: number;
  readonly lastShown: number;

  // Trains. The run is the longest line that the hand can lay on its own train.
  readonly coveredDouble: number;
  readonly closesTrain: number;
  readonly followsRun: number;
  readonly leavesRun: number;
  /** It follows the run in a chained first turn, where the whole run can be laid. */
  readonly chainsRun: number;
  /** For each tile of the run that a play on another train cuts off. */
  readonly breaksRun: number;
}

/** The weights were fitted by self-play. Where they differ, there is one for each of `KINDS`. */
export function heuristicsFor(rules: Rules): Heuristics {
  const of = (...weights: number[]): number => at(weights, KINDS.indexOf(kindOf(rules)));
  return {
    pips: of(54, 50, 27, 11, -14, 5, 34, 15),
    points: of(0, 0, 0, 115, 44, 0, 0, 0) / (endScoreOf(rules).fast.unit || 1),
    double: of(37, 17, 17, 30, 6, 10, 40, -54),
    wild: -400,
    doubleLength: of(7, -4, -4, 0, -4, -1, -6, -35),
    outerLength: of(6, 0, -3, 2, 1, -3, 1, 39),
    jointLength: of(-2, -7, -7, -5, -4, -3, -16, -4),
    lastOfOuter: of(-19, -10, -14, -14, 1, 6, 0, -24),
    lastOfJoint: of(-14, 3, 16, 13, -1, 13, -4, 101),
    readiesDouble: of(17, 1, 14, 25, 12, -13, -45, -1),
    strandsDouble: of(0, -18, -34, -26, -26, -43, -57, -27),
    noFollowUp: of(-8, -8, -9, -7, -8, 0, -34, -42),
    shutOut: of(6, 11, 12, -2, 20, 34, 26, 59),
    square: of(-6, 2, -3, -4, -11, 0, 6, 6),
    mine: of(2, 5, 2, 6, 8, 0, 23, 21),
    unseen: of(-23, -25, -33, -22, -13, -3, -15, -17),
    noneUnseen: of(37, -1, 21, 40, -2, 36, 17, 73),
    nextLacks: of(4, 28, 32, 47, 25, 36, 41, 4),
    nextShown: of(-52, -55, -47, -38, -20, -1, -28, -51),
    partnerShown: 19,
    lastShown: -27,
    coveredDouble: 6,
    closesTrain: 52,
    followsRun: -21,
    leavesRun: -105,
    chainsRun: 500,
    breaksRun: -30,
  };
}
