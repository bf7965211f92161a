import { isPlay, type Move, type SeatView, sameMove, waysToPlay } from '../engine/index.ts';
import type { Words } from './en/index.ts';
import { offeredPass } from './passes.ts';
import { tileText } from './story.ts';

/** A legal move as part of a sentence, such as "6|2 on 6" or "drawing". */
export function moveText(words: Words, view: SeatView, move: Move): string {
  const { records } = words;
  if (!isPlay(move)) return offeredPass(words, view)?.move ?? records.drawing;
  const end = waysToPlay(view, move.tile).find((way) => sameMove(way.move, move))?.end;
  return end ? records.moveOn(tileText(move.tile), end.label) : tileText(move.tile);
}
