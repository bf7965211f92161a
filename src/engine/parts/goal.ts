import type { OpenState } from '../round.ts';
import { MAX_ROUNDS, type Rules } from '../rules.ts';
import { awardOf } from './award.ts';
import { endScoreOf } from './end-score.ts';

/** How a match is won. It always stops after `rules.rounds`. `computer/fast` must play each goal. */
export interface Goal {
  /** The house rule that sets the match's length. */
  readonly setBy: 'target' | 'rounds';
  /** The targets that menus offer, if not the award's. */
  readonly targets?: readonly number[];
  /** Points decide the match. */
  readonly keepsScore: boolean;
  /** Whether a total wins at once, in mid-round. */
  winsAt?(rules: Rules, total: number): boolean;
  /** Whether points that would make this total are not scored. */
  overshoots?(rules: Rules, total: number): boolean;
  /** Whether the totals after a round end the match. Unset: they never do. */
  isReached?(rules: Rules, scores: readonly number[]): boolean;
  /** By side, at the end of the match: more is better. */
  merits(round: Pick<OpenState, 'scores' | 'result'>): readonly number[];
}

const isAnyAtTarget = ({ target }: Rules, scores: readonly number[]): boolean =>
  Math.max(...scores) >= target;

/** The first to reach the target wins. */
const race: Goal = {
  setBy: 'target',
  keepsScore: true,
  winsAt: ({ target }, total) => total >= target,
  isReached: isAnyAtTarget,
  merits: ({ scores }) => scores,
};

/** The target must be hit exactly. */
const exact: Goal = {
  ...race,
  targets: [31, 61, 121],
  overshoots: ({ target }, total) => total > target,
};

/** The round is played out, and a shared lead is played off. */
const afterRound: Goal = {
  ...race,
  targets: [10, 15, 21],
  winsAt: undefined,
  isReached: (rules, scores) =>
    isAnyAtTarget(rules, scores) &&
    scores.filter((score) => score === Math.max(...scores)).length === 1,
};

/** The highest total after so many rounds wins. */
const highest: Goal = {
  setBy: 'rounds',
  keepsScore: true,
  merits: ({ scores }) => scores,
};

/** The same, when only the rule `minutes` ends the match. */
const timed: Goal = { ...highest, setBy: 'target' };

/** The lowest total after so many rounds wins. */
const lowest: Goal = { ...highest, merits: ({ scores }) => scores.map((score) => -score) };

/** The lowest total wins, once a round leaves anyone on the target or over it. */
const lowestAtTarget: Goal = { ...lowest, setBy: 'target', isReached: isAnyAtTarget };

/** The winner of the only round wins, even if that earned no points. */
const oneRound: Goal = {
  setBy: 'target',
  keepsScore: false,
  merits: ({ scores, result }) => scores.map((_, side) => Number(result?.winners.includes(side))),
};

export const GOALS = {
  race,
  exact,
  'after-round': afterRound,
  'one-round': oneRound,
  lowest,
  highest,
  timed,
  'lowest-at-target': lowestAtTarget,
};

function goalWithoutTarget(rules: Rules): keyof typeof GOALS {
  if (awardOf(rules).charges) return 'lowest';
  const isCounted = rules.rounds > 1 && rules.rounds < MAX_ROUNDS;
  if (rules.rounds === MAX_ROUNDS && rules.minutes) return 'timed';
  return isCounted || endScoreOf(rules).scores ? 'highest' : 'one-round';
}

export function goalName(rules: Rules): keyof typeof GOALS {
  if (rules.target === 0) return goalWithoutTarget(rules);
  if (rules.goal && rules.goal !== 'implied') return rules.goal;
  return rules.exactTarget ? 'exact' : 'race';
}

export const goalOf = (rules: Rules): Goal => GOALS[goalName(rules)];
