import { at } from '../base/list.ts';
import { ok, type Result } from '../base/result.ts';
import { dealRound } from './deal/deal.ts';
import type { Seed } from './deal/shuffle.ts';
import { type Move, makeMove } from './move.ts';
import { awardOf } from './parts/award.ts';
import { goalOf } from './parts/goal.ts';
import { applyMove, type IllegalMove } from './play/apply.ts';
import type { Deal, OpenState, Round, RoundResult } from './round.ts';
import type { Rules } from './rules.ts';

/** One round as it was dealt and played, in the notation that `domino referee` reads. */
export interface RoundLog extends Deal {
  readonly moves: readonly string[];
  /** The match's time ran out in this round. */
  readonly overtime?: true;
}

export type RoundSummary = Pick<RoundResult, 'end' | 'winners' | 'points' | 'pips'>;

/** One finished round on the score sheet. */
export interface SheetRow extends RoundSummary {
  /** The totals by side after this round. */
  readonly scores: readonly number[];
}

export interface Match {
  readonly rules: Rules;
  readonly seed: Seed;
  readonly round: Round;
  /** How the round before this one ended, for whoever missed it. */
  readonly previous?: RoundResult;
  readonly sheet: readonly SheetRow[];
  /** Only for replays and checks: play never reads it, so a later rule fix breaks no live match. */
  readonly log: readonly RoundLog[];
}

export interface Outcome {
  /** Sides. Empty when a one-round game is tied. */
  readonly winners: readonly number[];
  /** By side: how many sides finished ahead of it. */
  readonly places: readonly number[];
}

function logOf({ hands, boneyard, starter }: Round): RoundLog {
  return { hands, boneyard, starter, moves: [] };
}

export function startMatch(rules: Rules, seed: Seed): Match {
  const round = dealRound(rules, seed);
  return { rules, seed, round, sheet: [], log: [logOf(round)] };
}

export function dealNextRound(match: Match): Match {
  if (!match.round.result || outcomeOf(match)) throw new Error('No round is due to be dealt');
  const round = dealRound(match.rules, match.seed, match.round);
  return { ...match, round, previous: match.round.result, log: [...match.log, logOf(round)] };
}

export function summaryOf({ end, winners, points, pips }: RoundResult): RoundSummary {
  return { end, winners, points, pips };
}

export function playMove(match: Match, move: Move): Result<Match, IllegalMove> {
  const applied = applyMove(match.rules, match.round, move);
  if (!applied.ok) return applied;
  const { result, scores } = applied.value;
  const current = at(match.log, -1);
  return ok({
    ...match,
    round: applied.value,
    sheet: result ? [...match.sheet, { ...summaryOf(result), scores }] : match.sheet,
    log: match.log.with(-1, { ...current, moves: [...current.moves, makeMove(move)] }),
  });
}

/** Notes that the time allowed by the rule `minutes` has run out. */
export const callTime = (match: Match): Match => ({
  ...match,
  round: { ...match.round, overtime: true },
  log: match.log.with(-1, { ...at(match.log, -1), overtime: true }),
});

/** Scores turned so that more is always better. */
export const meritsOf = (rules: Rules, scores: readonly number[]): readonly number[] =>
  awardOf(rules).charges ? scores.map((score) => -score) : scores;

export const placesOf = (merits: readonly number[]): number[] =>
  merits.map((mine) => merits.filter((other) => other > mine).length);

/** How the match ended, or null while it goes on. */
export function outcomeOf({ rules, round }: { rules: Rules; round: OpenState }): Outcome | null {
  const { result, scores } = round;
  const goal = goalOf(rules);
  if (!result) return null;
  const places = placesOf(goal.merits(round));
  const winners = places.flatMap((place, side) => (place === 0 ? [side] : []));
  const wonOnTime = round.overtime && winners.length === 1;
  if (!(wonOnTime || goal.isReached?.(rules, scores) || round.number >= rules.rounds)) return null;
  return { winners: goal.keepsScore || result.winners.length > 0 ? winners : [], places };
}
