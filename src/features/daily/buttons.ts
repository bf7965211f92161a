import { arg, declareButtons } from '../../platform/discord/buttons.ts';

const puzzle = arg.whole;

export const DAILY = declareButtons({
  daily: {},
  dailyMove: { puzzle, tap: arg.text },
  dailyAnswer: { puzzle },
  /** The path is the branch taken at each fork of the proof. */
  dailyProof: { puzzle, path: arg.rest(arg.whole) },
  dailyShare: { puzzle },
});
