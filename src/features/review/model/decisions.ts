import { range } from '../../../base/list.ts';
import { nextSlice } from '../../../base/slices.ts';
import type { Decision } from '../../../computer/index.ts';
import { type Round, seatView } from '../../../engine/index.ts';
import {
  type AutoMoves,
  autoMoverOf,
  type MatchRecord,
  replayRound,
} from '../../../table/model/index.ts';

/** The moves of one seat in a finished match. */
export interface SeatMoves {
  /** Those that the player made, each with only what they could see at the time. */
  readonly decisions: readonly Decision[];
  /** Who made each of the others. */
  readonly madeFor: readonly AutoMoves['by'][];
}

const MOVES_PER_SLICE = 32;

/** Replays the match a few moves at a time, so that a long one does not block the event loop. */
export async function movesOfSeat(record: MatchRecord, seat: number): Promise<SeatMoves> {
  const decisions: Decision[] = [];
  const madeFor: AutoMoves['by'][] = [];
  for (const round of range(record.log.length)) {
    let before: Round | undefined;
    for (const after of replayRound(record, round)) {
      if (after.history.length % MOVES_PER_SLICE === 0) await nextSlice();
      const move = after.history.at(-1);
      if (before && move?.seat === seat) {
        const by = autoMoverOf(record.autoMoves ?? [], round, before.history.length);
        if (by) madeFor.push(by);
        else decisions.push({ view: seatView(record.setup.rules, before, seat), move });
      }
      before = after;
    }
  }
  return { decisions, madeFor };
}
