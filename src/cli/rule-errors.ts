import type { HouseRefusal, HouseRule, RulesRefusal } from '../engine/index.ts';
import {
  HOUSE_RULES,
  houseRulesOf,
  MAX_SEATS,
  MIN_SEATS,
  optionName,
  ruleOf,
} from '../engine/index.ts';

export function valuesOf(rule: HouseRule): string {
  const { choices = [], range } = ruleOf(rule);
  return [...choices, ...(range ? [range.join(' to ')] : [])].join(', ');
}

/** Why rules cannot be played, for a terminal: no markup, and no talk of buttons. */
export function explainRules(refusal: HouseRefusal | RulesRefusal): string {
  switch (refusal.reason) {
    case 'unknown-rule':
      return `There is no house rule "${refusal.name}". There are ${HOUSE_RULES.map(optionName).join(', ')}.`;
    case 'unknown-value':
      return `${optionName(refusal.rule)} cannot be "${refusal.value}". It takes ${valuesOf(refusal.rule)}.`;
    case 'two-values':
      return `${optionName(refusal.rule)} has two values.`;
    case 'fixed-rule':
      return `${refusal.preset} takes only ${houseRulesOf(refusal.preset).map(optionName).join(', ')}.`;
    case 'too-few-players':
    case 'too-many-players':
      return `A table seats ${MIN_SEATS} to ${MAX_SEATS} players.`;
    case 'teams-need-four':
      return `Teams need four players, not ${refusal.seats}.`;
    case 'game-seats':
      return `This game seats ${[...new Set([refusal.fewest, refusal.most])].join(' to ')} players.`;
    case 'set-too-small':
      return `${refusal.seats} players need ${refusal.set ? `set ${refusal.set}, or ` : ''}a hand of at most ${refusal.hand}.`;
    case 'needs-target':
      return 'This game needs a target above 0, or a number of rounds.';
    case 'too-many-rounds':
      return `This set has doubles for ${refusal.most} rounds at most.`;
    case 'needs-teams':
      return `${optionName(refusal.rule)} needs teams.`;
    case 'six-love-needs-one':
      return 'six-love needs the award "one".';
    case 'capicua-needs-line':
      return 'capicua needs a line with two ends: branching "none".';
  }
}
