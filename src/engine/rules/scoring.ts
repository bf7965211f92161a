import { type AWARDS, awardOf } from '../parts/award.ts';
import { goalOf } from '../parts/goal.ts';
import type { Rules } from '../rules.ts';
import { sideOf } from '../sides.ts';
import { always, type HouseRuleOf, never, SWITCH } from './rule.ts';

// The rules about what the end of a round scores.

/** Chooses what the end of a round scores. */
export const award: HouseRuleOf<keyof typeof AWARDS> = {
  slot: 13,
  default: 'opponents',
  choices: ['opponents', 'opponents-net', 'all-hands', 'one'],
  presetOnly: ['opponents-rounded', 'point-per-five', 'penalty', 'doubled-penalty', 'batida'],
  topic: 'score',
  unstated: ({ roundPoints = 1 }) => roundPoints > 1,
  inSummary: always,
  dead: (_, { rules }) => !goalOf(rules).keepsScore && 'one-round',
};

/** What winning a round is worth, where the award counts wins. */
export const roundPoints: HouseRuleOf<1 | 2> = {
  slot: 32,
  default: 1,
  choices: [1, 2],
  topic: 'score',
  unstated: ({ roundPoints: points = 1 }) => points === 1,
  appliesTo: never,
};

/** What the rules that tune the award `batida` share. */
const OF_BATIDA: Pick<HouseRuleOf<unknown>, 'topic' | 'appliesTo' | 'dead'> = {
  topic: 'score',
  appliesTo: (preset) => preset.award === 'batida',
  dead: (_, { rules }) =>
    goalOf(rules).keepsScore ? rules.award !== 'batida' && 'unused' : 'one-round',
};

/** The points for going out with a double that fits both ends. */
export const cruzada: HouseRuleOf<4 | 6> = { ...OF_BATIDA, slot: 25, default: 4, choices: [4, 6] };

/** Whether the two ends that the last tile fits must differ. */
export const laELo: HouseRuleOf<'different' | 'any'> = {
  ...OF_BATIDA,
  slot: 26,
  default: 'different',
  choices: ['different', 'any'],
};

/** What 0-0 counts when left in a hand. */
export const doubleBlank: HouseRuleOf<0 | 50> = {
  slot: 17,
  default: 0,
  choices: [0, 50],
  topic: 'score',
  inSummary: never,
  appliesTo: (preset) => awardOf(preset).charges !== undefined,
};

/** What a side with this total keeps of a single score. */
export const entered = ({ entry = 0 }: Rules, total: number, points: number): number =>
  total === 0 && points < entry ? 0 : points;

/** The least single score that a side on zero keeps. */
export const entry: HouseRuleOf<0 | 10 | 15 | 20> = {
  slot: 31,
  default: 0,
  choices: [0, 10, 15, 20],
  topic: 'score',
  appliesTo: never,
  effects: (_, rules) => ({
    adjust: ({ seat, points }, _source, { scores }) =>
      entered(rules, scores[sideOf(rules, seat)] ?? 0, points),
  }),
};

/** A win by the only side on zero takes every score back to nothing. */
export const sixLove: HouseRuleOf<boolean> = {
  ...SWITCH,
  slot: 16,
  topic: 'score',
  conflict: (on, rules) => on && !awardOf(rules).countsWins && { reason: 'six-love-needs-one' },
  dead: (_, { rules }) => (rules.target === 1 || rules.rounds === 1) && 'one-round',
  effects: () => ({
    resets: (scores, winner) => scores.every((score, side) => (score === 0) === (side === winner)),
  }),
};
