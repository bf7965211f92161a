import type { OpenState } from '../../round.ts';
import { MAX_ROUNDS, type Rules } from '../../rules.ts';
import { awardOf } from '../award/index.ts';
import { endScoreOf } from '../end-score/index.ts';
import { highest, timed } from './highest.ts';
import { lowest, lowestAtTarget } from './lowest.ts';
import { oneRound } from './one-round.ts';
import { afterRound, exact, race } from './race.ts';

/** How a match is won. Whatever the goal, it stops after `rules.rounds`. */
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
  /** Whether the totals after a round end the match. */
  isReached(rules: Rules, scores: readonly number[]): boolean;
  /** By side, at the end of the match: more is better. */
  merits(round: Pick<OpenState, 'scores' | 'result'>): readonly number[];
  /** Its author's word that `computer/fast` plays it correctly, which a property test checks. */
  readonly fast: true;
}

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
