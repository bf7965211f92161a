import { type PublicView, passOffer, type RuleName } from '../engine/index.ts';
import type { Words } from './en/index.ts';

type PassWords = Words['passes'][keyof Words['passes']];

/** The wording of a pass by choice, which depends on the rule that allows it. */
export const passWords = ({ passes }: Words, rule?: RuleName): PassWords | undefined =>
  rule && (passes as Partial<Record<RuleName, PassWords>>)[rule];

/** The same for the pass that the seat to move may make now. */
export const offeredPass = (words: Words, view: PublicView): PassWords | undefined =>
  passWords(words, passOffer(view.rules, view, view.turn));
