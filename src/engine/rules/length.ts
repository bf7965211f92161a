import { awardOf } from '../parts/award.ts';
import { endScoreOf } from '../parts/end-score.ts';
import { goalOf } from '../parts/goal.ts';
import { hasRoundDouble } from '../parts/lead.ts';
import { MAX_ROUNDS, type Rules } from '../rules.ts';
import { HIGHEST_SET } from '../tile.ts';
import { always, type HouseRuleOf } from './rule.ts';

// The rules that end a match.

/** The score that ends the match. 0 when only `rounds` or `minutes` does. */
export const target: HouseRuleOf<number> = {
  slot: 1,
  default: 100,
  range: [0, 1000],
  suggested: (rules) => goalOf(rules).targets ?? awardOf(rules).targets,
  appliesTo: (preset) => goalOf(preset).setBy === 'target',
  conflict: (points, rules) =>
    points === 0 &&
    rules.rounds === MAX_ROUNDS &&
    !rules.minutes &&
    (endScoreOf(rules).scores || !!awardOf(rules).charges) && { reason: 'needs-target' },
};

/** Whether the match keeps score over a number of rounds that players should be shown. */
export const hasRoundLimit = (rules: Rules): boolean =>
  goalOf(rules).keepsScore && rules.rounds < MAX_ROUNDS;

/** The most rounds that the match lasts. */
export const rounds: HouseRuleOf<number> = {
  slot: 2,
  default: MAX_ROUNDS,
  range: [1, HIGHEST_SET + 1],
  suggested: () => [1, 3, 5, 7, 10, 13],
  topic: 'score',
  unstated: (rules) => !hasRoundLimit(rules) || goalOf(rules).setBy === 'rounds',
  inSummary: always,
  appliesTo: always,
  conflict: (count, rules) =>
    hasRoundDouble(rules) &&
    count > rules.set + 1 && { reason: 'too-many-rounds', most: rules.set + 1 },
};

/** The match's time limit, or 0. The engine has no clock: the table calls `callTime`. */
export const minutes: HouseRuleOf<number> = {
  slot: 24,
  default: 0,
  range: [0, 240],
  suggested: () => [0, 10, 15, 20, 30, 45, 60],
  topic: 'score',
  appliesTo: always,
  dead: (limit, { rules }) => limit > 0 && rules.rounds === 1 && 'one-round',
};
