import { arg, declareButtons } from '../../platform/discord/buttons.ts';

export const LEARN = declareButtons({
  learn: {},
  lessons: {},
  /** The id holds all of a learner's progress, so nothing is stored. */
  lesson: { lesson: arg.text, step: arg.whole, tap: arg.text },
});
