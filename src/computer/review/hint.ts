import { isPlay, type Move, type SeatView, sameMove } from '../../engine/index.ts';
import { candidatesOf } from '../candidates.ts';
import { FULL_EFFORT, searchMove } from '../search/search.ts';
import { type Reason, reasonFor } from './reasons.ts';

export interface Hint {
  readonly move: Move;
  /** True of this move, and false of at least one other. */
  readonly reason: Reason | null;
  /** There was nothing to choose from. */
  readonly isForced: boolean;
}

/** The coach never advises a draw while a tile fits: no checkable reason ever speaks for one. */
export const advisable = (view: SeatView): SeatView =>
  view.moves.some(isPlay)
    ? { ...view, moves: view.moves.filter(({ kind }) => kind !== 'draw') }
    : view;

/** For the seat to move. */
export function hintFor(view: SeatView, effort: number = FULL_EFFORT): Hint {
  const move = searchMove(advisable(view), effort);
  const others = candidatesOf(advisable(view)).filter((other) => !sameMove(other, move));
  return { move, reason: reasonFor(view, move, others), isForced: others.length === 0 };
}
