import type { RuleName, Rules, RuleValue } from '../../engine/index.ts';
import { RULE_NAMES, RULES, valueIn } from '../../engine/index.ts';

/** Each network was trained for one way of seating the players. */
export type NetworkName = 'pairs' | 'two-players';

export const HAND_SIZE = 7;

/** What each of the winners' own pips adds to their count, by award. */
export const OWN_PIPS: Partial<Record<Rules['award'], number>> = {
  opponents: 0,
  'opponents-net': -1,
  'all-hands': 1,
  one: 0,
};

/** These leave the play of a round as it is. */
const FREE: readonly RuleName[] = ['target', 'rounds', 'minutes', 'direction', 'teams'];

/** The kernel implements these values. Any other rule, including a future one, must be at its default. */
export const KNOWN: Partial<Record<RuleName, readonly RuleValue[]>> = {
  hand: [RULES.hand.default, HAND_SIZE],
  lead: ['lot', 'highest-double'],
  nextLead: ['as-first', 'winner', 'rotate', 'out'],
  blockWinner: ['side-total', 'lightest-hand'],
  award: Object.keys(OWN_PIPS),
};

/** Null for a game that no network was trained for. */
export function networkFor(rules: Rules, seats: number): NetworkName | null {
  const isKnown = (name: RuleName): boolean =>
    FREE.includes(name) || (KNOWN[name] ?? [RULES[name].default]).includes(valueIn(rules, name));
  if (!RULE_NAMES.every(isKnown)) return null;
  if (rules.teams) return 'pairs';
  return seats === 2 ? 'two-players' : null;
}
