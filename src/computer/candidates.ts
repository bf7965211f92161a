import { distinct, isPlay, type Move, type SeatView, waysToPlay } from '../engine/index.ts';

/** The legal moves, one of each group that leads to the same game. */
export const candidatesOf = (view: SeatView): Move[] => [
  ...view.hand.flatMap((tile) => distinct(waysToPlay(view, tile)).map((way) => way.move)),
  ...view.moves.filter((move) => !isPlay(move)),
];

/** Whether there are two candidates. Two tiles, or a tile and a draw, settle it without a list. */
export function hasChoice(view: SeatView): boolean {
  const things = new Set(view.moves.map((move) => (isPlay(move) ? move.tile : move.kind)));
  return things.size > 1 || (view.moves.length > 1 && candidatesOf(view).length > 1);
}
