import type { HouseRule } from '../house-rules.ts';
import { makeRules } from '../rules/index.ts';
import type { Rules } from '../rules.ts';

interface Preset {
  readonly rules: Rules;
  /** Overrides for whether it takes a house rule, which is otherwise the rule's own decision. */
  readonly takes?: Partial<Record<HouseRule, boolean>>;
  /** Differences that hold only at a table of some size. */
  readonly bySeats?: Readonly<Record<number, Partial<Rules>>>;
}

/** A preset is written as its differences from a plain block game to 100. */
export const preset = (differences: Partial<Rules>, more: Omit<Preset, 'rules'> = {}): Preset => ({
  rules: makeRules(differences),
  ...more,
});
