import { sizedFor } from './deal/hand-size.ts';
import type { House, HouseRule } from './house-rules.ts';
import type { PresetName } from './presets/index.ts';
import { combine, houseRulesOf } from './resolve.ts';
import { RULE_NAMES, type RuleName, ruleOf, valueIn } from './rules/index.ts';
import type { DeadReason, RuleValue, Warning } from './rules/rule.ts';
import type { Rules } from './rules.ts';

// Which rules can change the game at a table of some size.

/** A preset and the house rules asked for. */
export interface GameChoice {
  readonly preset: PresetName;
  readonly house: House;
}

export interface Finding<Reason> {
  readonly rule: HouseRule;
  readonly value: RuleValue;
  readonly reason: Reason;
}

export const whyDead = (rules: Rules, seats: number, rule: RuleName): DeadReason | false =>
  ruleOf(rule).dead?.(valueIn(rules, rule), sizedFor(rules, seats)) ?? false;

export const without = (house: House, rules: readonly string[]): House =>
  Object.fromEntries(Object.entries(house).filter(([rule]) => !rules.includes(rule)));

/** Why a house rule that was asked for changes nothing, if so. */
export function whyDropped(
  { preset, house }: GameChoice,
  seats: number,
  rule: HouseRule,
): DeadReason | false {
  if (house[rule] === undefined) return false;
  const rules = combine(preset, house, seats);
  const reason = whyDead(rules, seats, rule);
  if (!reason) return false;
  // A dead rule stays if dropping it would change another: a reserve can be what stops the drawing.
  const dropped = combine(preset, without(house, [rule]), seats);
  const same = (other: RuleName): boolean =>
    other === rule ||
    (valueIn(dropped, other) === valueIn(rules, other) &&
      !whyDead(dropped, seats, other) === !whyDead(rules, seats, other));
  const stays = whyDead(dropped, seats, rule) || valueIn(dropped, rule) === ruleOf(rule).default;
  return Boolean(stays) && RULE_NAMES.every(same) && reason;
}

/** The house rules that were asked for and change nothing. */
export const deadRules = (choice: GameChoice, seats: number): Finding<DeadReason>[] =>
  houseRulesOf(choice.preset).flatMap((rule) => {
    const [value, reason] = [choice.house[rule], whyDropped(choice, seats, rule)];
    return value !== undefined && reason ? { rule, value, reason } : [];
  });

/** The rules to deal by: those asked for, less the dead ones. They must have been resolved. */
export function playedRules(choice: GameChoice, seats: number): Rules {
  const dead = deadRules(choice, seats).map(({ rule }) => rule);
  return combine(choice.preset, without(choice.house, dead), seats);
}

/** Rules that will be played, but perhaps not as the host expects. */
export function warningsOf(preset: PresetName, rules: Rules, seats: number): Finding<Warning>[] {
  const sized = sizedFor(rules, seats);
  return houseRulesOf(preset).flatMap((rule) => {
    const value = valueIn(rules, rule);
    const reason = ruleOf(rule).warning?.(value, sized);
    return reason ? { rule, value, reason } : [];
  });
}

/** The values of a house rule that a menu should offer: none that is dead or in conflict. */
export function valuesFor(
  { preset, house }: GameChoice,
  seats: number,
  rule: HouseRule,
): RuleValue[] {
  const { suggested, choices = [], conflict } = ruleOf(rule);
  return [...(suggested?.(combine(preset, house, seats)) ?? []), ...choices].filter((value) => {
    const changed = { preset, house: { ...house, [rule]: value } };
    const isDead = whyDropped(changed, seats, rule);
    return !isDead && !conflict?.(value, combine(preset, changed.house, seats));
  });
}
