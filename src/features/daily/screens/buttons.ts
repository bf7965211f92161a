import { type Button, button, type Look } from '../../../platform/discord/components.ts';
import { pageTap } from '../../../table/screens/position/taps.ts';
import type { Words } from '../../../words/en/index.ts';
import { DAILY } from '../buttons.ts';

/** Opens today's puzzle in a new private message, so it can go on any message. */
export const dailyButton = (words: Words, look?: Look): Button =>
  button(words.daily.buttons.today, DAILY.daily(), look);

export const moveId = (number: number, tap = pageTap(0)): string =>
  DAILY.dailyMove({ puzzle: number, tap });

export const answerId = (number: number): string => DAILY.dailyAnswer({ puzzle: number });

/** The path is the branch taken at each fork of the proof. */
export const proofId = (number: number, path: readonly number[]): string =>
  DAILY.dailyProof({ puzzle: number, path: [...path] });
