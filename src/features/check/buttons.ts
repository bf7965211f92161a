import { arg, declareButtons } from '../../platform/discord/buttons.ts';

export const CHECK = declareButtons({
  /** The id holds the findings so far, so nothing is stored. */
  check: { verb: arg.text, step: arg.whole.optional(), findings: arg.text.optional() },
});
