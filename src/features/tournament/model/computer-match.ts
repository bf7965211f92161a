import { range } from '../../../base/list.ts';
import { simpleMove } from '../../../computer/index.ts';
import type { Rules } from '../../../engine/index.ts';
import { dealNextRound, outcomeOf, seatView, startMatch } from '../../../engine/index.ts';
import { moveOn } from '../../../table/model/index.ts';

/** Plays a match between computers at once, since nobody should wait for it, and gives its totals. */
export function playComputers(rules: Rules, seats: number, secret: string): readonly number[] {
  let match = startMatch(rules, { secret, order: range(seats), cut: '' });
  while (!outcomeOf(match)) {
    const { round } = match;
    match = round.result
      ? dealNextRound(match)
      : moveOn(match, simpleMove(seatView(rules, round, round.turn)));
  }
  return match.round.scores;
}
