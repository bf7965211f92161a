import type { Board } from '../../engine/board.ts';
import { at } from '../../engine/list.ts';
import { boxAt, gap, type Pose, step } from './geometry.ts';
import type { Piece } from './piece.ts';

/** What failed tries at laying a tree have shown about one of its tiles. */
export interface Trouble {
  /** How often a tile found no room at it. Its ends then claim more. */
  hemmed: number;
  /** How often it was in the way. It then tries less likely places. */
  blamed: number;
}

/** The tiles about a blocked port: more of them, and of their branches, at each retry. */
export function culprits(
  board: Board,
  pieces: readonly Piece[],
  port: Pose,
  retry: number,
): number[] {
  const room = 2.4 + retry / 2;
  const needed = boxAt(step(port, 1), room, room);
  const found = new Set(pieces.flatMap(({ box }, index) => (gap(box, needed) < 0 ? [index] : [])));
  for (let depth = 0; depth <= retry; depth += 2) {
    for (const index of [...found]) found.add(at(board, index).parent ?? 0);
  }
  // The first tile never moves.
  return [...found].filter((index) => index > 0);
}

const mix = (hash: number, number: number): number =>
  Math.imul(hash ^ (hash >>> 15) ^ number, 0x2c1b3c6d);

/** A made-up cost for one of a tile's ways. It grows with blame, and is the same at every run. */
export function whim(tile: number, blamed: number, way: number): number {
  const chance = ([tile, blamed, way, 0].reduce(mix, 0x9e3779b1) >>> 0) / 2 ** 32;
  return 8 * blamed ** 2 * chance;
}
