import { distinct, waysToPlay } from '../engine/choices.ts';
import { isPlay, type Move } from '../engine/move.ts';
import type { SeatView } from '../engine/view.ts';

/** The legal moves, one of each group that leads to the same game. */
export const candidatesOf = (view: SeatView): Move[] => [
  ...view.hand.flatMap((tile) => distinct(waysToPlay(view, tile)).map((way) => way.move)),
  ...view.moves.filter((move) => !isPlay(move)),
];
