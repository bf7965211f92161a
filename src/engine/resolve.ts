import { ok, type Result, refuse } from '../base/result.ts';
import { fewestSeats, handSize, type SeatingRefusal } from './deal/hand-size.ts';
import { HOUSE_RULES, type House, type HouseRule } from './house-rules.ts';
import { awardOf } from './parts/award.ts';
import { endScoreOf } from './parts/end-score.ts';
import { goalOf } from './parts/goal.ts';
import { PRESETS, type PresetName } from './presets/index.ts';
import { makeRules, RULE_NAMES, ruleOf, valueIn } from './rules/index.ts';
import type { Conflict, RuleValue } from './rules/rule.ts';
import { MAX_ROUNDS, type Rules } from './rules.ts';

/** House rules that end a conflict: what the rule needs, or else all rules in conflict turned off. */
export interface WayOut {
  readonly kind: 'add' | 'without';
  readonly house: House;
}

const NEEDS: Partial<Record<Conflict['reason'], House>> = {
  'needs-teams': { teams: true },
  'six-love-needs-one': { award: 'one' },
  'capicua-needs-line': { branching: 'none' },
};

type RuleConflict = Conflict & { readonly rule: HouseRule };

export type RulesRefusal =
  | SeatingRefusal
  | (RuleConflict & { readonly way?: WayOut })
  | { readonly reason: 'fixed-rule'; readonly preset: PresetName; readonly rule: HouseRule };

const onlyWinnerScores = (rules: Rules): boolean =>
  !endScoreOf(rules).scores && !awardOf(rules).charges;

export function houseRulesOf(preset: PresetName): HouseRule[] {
  const { rules, takes } = PRESETS[preset];
  return HOUSE_RULES.filter(
    (rule) => takes?.[rule] ?? (ruleOf(rule).appliesTo ?? onlyWinnerScores)(rules),
  );
}

/** A preset with house rules laid over it, unchecked. */
export function combine(preset: PresetName, house: House, seats = 0): Rules {
  const { rules, bySeats } = PRESETS[preset];
  const base = { ...rules, ...bySeats?.[Math.max(seats, fewestSeats({ ...rules, ...house }))] };
  const asked = { ...base, ...house };
  const award = awardOf(asked);
  // A target in pips makes no sense for counting round wins, nor the other way about.
  const target = award.countsWins === awardOf(base).countsWins ? base.target : award.usualTarget;
  const implied = RULE_NAMES.map((rule) => ruleOf(rule).implies?.(valueIn(asked, rule)));
  const chosen: Rules = Object.assign({ ...base, target }, ...implied, house);
  return makeRules(goalOf(chosen).keepsScore ? chosen : { ...chosen, rounds: 1 });
}

/** The house rules in which these rules differ from their preset. */
export function departures(preset: PresetName, rules: Rules, seats = 0): HouseRule[] {
  const own = combine(preset, {}, seats);
  // A game of one round has `rounds` set for it, which is no departure of its own.
  const asked = (values: Rules, rule: HouseRule): RuleValue =>
    rule === 'rounds' && !goalOf(values).keepsScore ? MAX_ROUNDS : valueIn(values, rule);
  return houseRulesOf(preset).filter((rule) => asked(rules, rule) !== asked(own, rule));
}

function conflictIn(preset: PresetName, rules: Rules): RuleConflict | undefined {
  for (const rule of houseRulesOf(preset)) {
    const conflict = ruleOf(rule).conflict?.(valueIn(rules, rule), rules);
    if (conflict) return { ...conflict, rule };
  }
  return undefined;
}

/** Advises adding the needed rule if the preset takes it and the table has not set it already. */
function wayOut(preset: PresetName, house: House, needs: House): WayOut {
  if (houseRulesOf(preset).some((rule) => rule in needs && !(rule in house)))
    return { kind: 'add', house: needs };
  const turnOff = (off: House): House => {
    const { rule, reason } = conflictIn(preset, combine(preset, { ...house, ...off })) ?? {};
    return rule && reason && NEEDS[reason]
      ? turnOff({ ...off, [rule]: ruleOf(rule).default })
      : off;
  };
  return { kind: 'without', house: turnOff({}) };
}

/** The only way from a preset and house rules to `Rules`, so all rules in play can be played. */
export function resolveRules(
  preset: PresetName,
  house: House = {},
  seats = 0,
): Result<Rules, RulesRefusal> {
  const taken = houseRulesOf(preset);
  const differs = (rule: HouseRule): boolean =>
    house[rule] !== undefined && house[rule] !== valueIn(PRESETS[preset].rules, rule);
  const fixed = HOUSE_RULES.find((rule) => differs(rule) && !taken.includes(rule));
  if (fixed) return refuse({ reason: 'fixed-rule', preset, rule: fixed });

  const rules = combine(preset, house, seats);
  const conflict = conflictIn(preset, rules);
  const needs = conflict && NEEDS[conflict.reason];
  if (conflict) return refuse({ ...conflict, ...(needs && { way: wayOut(preset, house, needs) }) });
  const smallestTable = handSize(rules, fewestSeats(rules));
  return smallestTable.ok ? ok(rules) : smallestTable;
}
