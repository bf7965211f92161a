import { arg, declareButtons } from '../../platform/discord/buttons.ts';
import { type Button, button, type Look } from '../../platform/discord/components.ts';
import { pageTap } from '../../table/screens/index.ts';
import type { Words } from '../../words/en/index.ts';

const puzzle = arg.whole;

export const DAILY = declareButtons({
  daily: {},
  dailyMove: { puzzle, tap: arg.text },
  dailyRules: { puzzle },
  /** With the index of a mistake, how it is beaten. Without, why the answer wins. */
  dailyWhy: { puzzle, mistake: arg.whole.optional() },
  dailyAnswer: { puzzle },
  /** The path is the branch taken at each fork of the proof. */
  dailyProof: { puzzle, path: arg.rest(arg.whole) },
  dailyShare: { puzzle },
});

/** Opens today's puzzle in a new private message, so it can go on any message. */
export const dailyButton = (words: Words, look?: Look): Button =>
  button(words.daily.buttons.today, DAILY.daily(), look);

export const moveId = (number: number, tap = pageTap(0)): string =>
  DAILY.dailyMove({ puzzle: number, tap });

export const answerId = (number: number): string => DAILY.dailyAnswer({ puzzle: number });

export const proofId = (number: number, path: readonly number[]): string =>
  DAILY.dailyProof({ puzzle: number, path: [...path] });
