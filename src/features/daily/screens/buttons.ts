import { type Button, button, type Look } from '../../../platform/discord/components.ts';
import { makeId } from '../../../platform/discord/custom-id.ts';
import { pageTap } from '../../../table/screens/position/taps.ts';
import type { Words } from '../../../words/en/index.ts';

/** Opens today's puzzle in a new private message, so it can go on any message. */
export const dailyButton = (words: Words, look?: Look): Button =>
  button(words.daily.buttons.today, makeId('daily'), look);

export const moveId = (number: number, tap = pageTap(0)): string =>
  makeId('daily-move', number, tap);

export const answerId = (number: number): string => makeId('daily-answer', number);

/** The path is the branch taken at each fork of the proof. */
export const proofId = (number: number, path: readonly number[]): string =>
  makeId('daily-proof', number, ...path);
