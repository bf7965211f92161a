import { awardOf } from '../parts/award.ts';
import { BLOCK_TIES, BLOCKS, blockOf, blockTieOf } from '../parts/block.ts';
import { goalOf } from '../parts/goal.ts';
import type { Rules } from '../rules.ts';
import { type HouseRuleOf, never } from './rule.ts';

// The rules about blocked and tied rounds.

/** Whose pips decide a blocked round. */
export const blockWinner: HouseRuleOf<keyof typeof BLOCKS> = {
  slot: 11,
  default: 'side-total',
  choices: ['side-total', 'lightest-hand', 'blocker'],
  presetOnly: ['nobody'],
  topic: 'score',
  inSummary: (rules) => !goalOf(rules).keepsScore,
  implies: (name) => (name === 'blocker' ? { blockTie: 'blocker-wins' } : {}),
  conflict: (name, { teams }) => !!BLOCKS[name].judges && !teams && { reason: 'needs-teams' },
  dead: (name, { rules }) =>
    awardOf(rules).charges
      ? 'unused'
      : BLOCKS[name].forTeams === true && !rules.teams && 'no-teams',
};

/** What decides a block between sides that are level on pips. */
export const blockTie: HouseRuleOf<keyof typeof BLOCK_TIES> = {
  slot: 12,
  default: 'none',
  choices: ['none', 'fewest-tiles', 'leader', 'blocker-loses', 'blocker-wins'],
  topic: 'score',
  inSummary: never,
  conflict: (name, { teams }) => !!BLOCK_TIES[name].decide && !teams && { reason: 'needs-teams' },
  dead: (_, { rules }) => (awardOf(rules).charges || !blockOf(rules).hasWinner) && 'unused',
};

/** What the winners of a block score, where that differs from going out. */
export const blockAward: HouseRuleOf<'same' | 'opponents' | 'opponents-net' | 'all-hands'> = {
  slot: 19,
  default: 'same',
  choices: ['same', 'opponents', 'opponents-net', 'all-hands'],
  topic: 'score',
  dead(name, { rules }) {
    if (!goalOf(rules).keepsScore) return 'one-round';
    return (name === rules.award || awardOf(rules).countsWins === true) && 'unused';
  },
};

/** An award, after so many tied rounds running. */
export function atStake({ tieStakes }: Rules, award: number, ties = 0): number {
  if (tieStakes === 'double') return award * (ties + 1);
  return tieStakes === 'plus-one' ? award + ties : award;
}

/** How tied rounds raise the next award. */
export const tieStakes: HouseRuleOf<'none' | 'double' | 'plus-one'> = {
  slot: 20,
  default: 'none',
  choices: ['none', 'double', 'plus-one'],
  topic: 'score',
  appliesTo: (preset) => !awardOf(preset).charges,
  dead: (_, { rules }) =>
    rules.rounds === 1 ? 'one-round' : blockTieOf(rules).decide !== undefined && 'unused',
  effects: (_, rules) => ({
    adjust: ({ points }, source, { ties }) =>
      source === 'award' ? atStake(rules, points, ties) : points,
  }),
};
