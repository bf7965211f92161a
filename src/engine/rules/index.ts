import type { Rules } from '../rules.ts';
import { blockAward, blockTie, blockWinner, tieStakes } from './blocks.ts';
import {
  bonusWins,
  capicua,
  chuchazo,
  key,
  openingCancel,
  openingPass,
  passBonus,
} from './bonuses.ts';
import { hand, lead, nextLead, redeal, seats, set, teams, withoutBlank } from './dealing.ts';
import { minutes, rounds, target } from './length.ts';
import {
  allPassFine,
  branching,
  chain,
  draws,
  freeDraw,
  noDouble,
  reserve,
  thirdPassFine,
} from './playing.ts';
import {
  bothOut,
  direction,
  endScore,
  exactTarget,
  goal,
  houses,
  matching,
} from './preset-only.ts';
import type { Effects, HouseRuleOf, RuleValue } from './rule.ts';
import { award, cruzada, doubleBlank, entry, laELo, roundPoints, sixLove } from './scoring.ts';

/** Every stored match has all of these, and its deals hash them. Never add to this list. */
export const ORIGINAL_RULES = {
  set,
  target,
  rounds,
  hand,
  teams,
  direction,
  lead,
  nextLead,
  branching,
  draws,
  freeDraw,
  reserve,
  endScore,
  bothOut,
  blockWinner,
  blockTie,
  award,
  doubleBlank,
  capicua,
  passBonus,
  sixLove,
  exactTarget,
};

/** New rules go here. At its default such a rule is left out of `Rules`, and so of the hash. */
export const LATER_RULES = {
  matching,
  chain,
  redeal,
  laELo,
  cruzada,
  blockAward,
  tieStakes,
  chuchazo,
  key,
  minutes,
  openingPass,
  openingCancel,
  bonusWins,
  seats,
  withoutBlank,
  thirdPassFine,
  allPassFine,
  noDouble,
  entry,
  houses,
  roundPoints,
  goal,
};

/** In the order of the rules text, within each topic. */
export const RULES = { ...{ seats, matching }, ...ORIGINAL_RULES, ...LATER_RULES };

export type RuleName = keyof typeof RULES;

export const RULE_NAMES = Object.keys(RULES) as RuleName[];

export const ruleOf = (name: RuleName): Omit<HouseRuleOf<RuleValue>, 'slot'> => RULES[name];

export const valueIn = (rules: Rules, name: RuleName): RuleValue =>
  rules[name] ?? RULES[name].default;

/** Fills in the original rules, and leaves out the later ones that are at their default. */
export function makeRules(values: Partial<Rules>): Rules {
  const entries = RULE_NAMES.map((name) => [name, values[name] ?? RULES[name].default] as const);
  return Object.fromEntries(
    entries.filter(([name, value]) => name in ORIGINAL_RULES || value !== RULES[name].default),
  ) as Rules;
}

type RuleEffects = Effects & { readonly rule: RuleName };

const cache = new WeakMap<Rules, readonly RuleEffects[]>();

/** The effects of the rules in force. Cached, since every move asks several times. */
export function effectsOf(rules: Rules): readonly RuleEffects[] {
  const known = cache.get(rules);
  if (known) return known;
  const found = RULE_NAMES.flatMap((rule) => {
    const value = valueIn(rules, rule);
    const effects = value !== RULES[rule].default && ruleOf(rule).effects?.(value, rules);
    return effects ? { ...effects, rule } : [];
  });
  cache.set(rules, found);
  return found;
}
