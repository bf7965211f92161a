import { at } from '../base/list.ts';
import { isPlay, type Move, type SeatView, tileCount } from '../engine/index.ts';

/**
 * The heaviest tile that fits, else a draw, else a pass. It is the move of a player who runs out
 * of time, and of a computer whose thinking fails. It must be the seat's turn.
 */
export function simpleMove({ rules, moves }: SeatView): Move {
  const [heaviest] = moves
    .filter(isPlay)
    .sort((a, b) => tileCount(rules, b.tile) - tileCount(rules, a.tile));
  return heaviest ?? at(moves, 0);
}
