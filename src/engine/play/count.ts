import { at, sum } from '../../base/list.ts';
import type { Board } from '../board.ts';
import { endScoreOf } from '../parts/end-score.ts';
import { goalOf } from '../parts/goal.ts';
import { layoutOf } from '../parts/layout.ts';
import type { Count, Gain, OpenState } from '../round.ts';
import { effectsOf, type RuleName } from '../rules/index.ts';
import type { Rules } from '../rules.ts';
import { seatsOf, sideOf } from '../sides.ts';

/** Whether a seat has ended the round, given how many tiles each seat holds. */
export function isOut(rules: Rules, seat: number, held: readonly number[]): boolean {
  const seats = rules.bothOut ? seatsOf(rules, sideOf(rules, seat)) : [seat];
  return seats.every((each) => held[each] === 0);
}

/** The points of a gain, once every rule in force has adjusted them. */
export const adjusted = (
  rules: Rules,
  state: OpenState,
  gain: Gain,
  source: 'tile' | 'pass' | 'award',
): number =>
  effectsOf(rules).reduce(
    (points, effects) => effects.adjust?.({ ...gain, points }, source, state) ?? points,
    gain.points,
  );

/** The rule that takes away the whole of a gain, if one does. */
export const withheldBy = (
  rules: Rules,
  state: OpenState,
  gain: Gain,
  source: 'tile' | 'award',
): RuleName | undefined =>
  gain.points > 0
    ? effectsOf(rules).find(({ adjust }) => adjust?.(gain, source, state) === 0)?.rule
    : undefined;

/** What the seat to move scores at once for leaving this board and these hand sizes. */
export function countEnds(
  rules: Rules,
  state: OpenState,
  board: Board,
  held: readonly number[],
): Count {
  const endScore = endScoreOf(rules);
  if (!endScore.scores) return { sum: 0, points: 0, bust: false };
  const seat = state.turn;
  const ends = layoutOf(rules).ends(board, held.length);
  const total = sum(ends.map((end) => end.weight));
  const gain = { seat, points: endScore.points(total, ends, board) };
  const points = adjusted(rules, state, gain, 'tile');
  const call = withheldBy(rules, state, gain, 'tile') ?? endScore.calls?.[points];
  // The point for going out stands or falls with the last tile's score.
  const after = at(state.scores, sideOf(rules, seat)) + points + (isOut(rules, seat, held) ? 1 : 0);
  const bust = goalOf(rules).overshoots?.(rules, after) ?? false;
  return { sum: total, points: bust ? 0 : points, bust, ...(call && { call }) };
}
