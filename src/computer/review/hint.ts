import { isPlay, type Move, type SeatView, sameMove } from '../../engine/index.ts';
import { candidatesOf } from '../candidates.ts';
import { FULL_EFFORT, searchMove } from '../search/search.ts';
import { outlookOf } from './outlook.ts';
import { type Reason, reasonFor, reasonOver } from './reasons.ts';
import { goesOut } from './tile-facts.ts';

export interface Hint {
  readonly move: Move;
  /** True of this move, and false of at least one other unless it goes out. */
  readonly reason: Reason | null;
  /** The move of which the reason is false, if it would mislead without that being named. */
  readonly over?: Move;
  /** There was nothing to choose from. */
  readonly isForced: boolean;
}

/** The coach never advises a draw while a tile fits: no checkable reason ever speaks for one. */
export const advisable = (view: SeatView): SeatView =>
  view.moves.some(isPlay)
    ? { ...view, moves: view.moves.filter(({ kind }) => kind !== 'draw') }
    : view;

function explain(
  view: SeatView,
  move: Move,
  others: readonly Move[],
): Pick<Hint, 'reason' | 'over'> {
  const reason = reasonFor(view, move, others);
  if (reason || !isPlay(move)) return { reason };
  const figure = goesOut(outlookOf(view, move));
  if (figure !== undefined) return { reason: { kind: 'goesOut', figure } };
  for (const over of others) {
    const reason = reasonOver(view, move, over);
    if (reason) return { reason, over };
  }
  return { reason: null };
}

/** For the seat to move. */
export function hintFor(view: SeatView, effort: number = FULL_EFFORT): Hint {
  const move = searchMove(advisable(view), effort);
  const others = candidatesOf(advisable(view)).filter((other) => !sameMove(other, move));
  return { move, ...explain(view, move, others), isForced: others.length === 0 };
}
