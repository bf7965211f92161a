import { at } from '../base/list.ts';
import type { Play, Train } from './move.ts';
import { halves, hasNumber, isDouble, type Tile } from './tile.ts';

/** A tile on the table. */
export interface Laid {
  readonly tile: Tile;
  /** The index of the tile that it lies against; null for the first. */
  readonly parent: number | null;
  /** The number with which it touches its parent. */
  readonly joint: number | null;
  /** The parent's number that it touches, if that differs. */
  readonly on?: number;
  readonly train: Train | null;
}

/** The table of tiles is a tree, listed in the order in which it grew. */
export type Board = readonly Laid[];

/** Where a tile could be laid. Ends are always derived from the board, never stored. */
export interface End {
  /** The index of the tile that it belongs to. */
  readonly at: number;
  readonly number: number;
  readonly train: Train | null;
  /** How many more tiles it takes: more than one only on a double. */
  readonly room: number;
  /** What it adds to the sum of the ends. */
  readonly weight: number;
}

export const firstTile = (tile: Tile): Laid => ({ tile, parent: null, joint: null, train: null });

export function lay(board: Board, { tile, against, starts, touch }: Play): Board {
  if (against === null) return [firstTile(tile)];
  const parent = board.findIndex((laid) => laid.tile === against);
  const [high, low] = halves(tile);
  const laid = {
    tile,
    parent,
    joint: hasNumber(against, high) ? high : low,
    train: starts ?? at(board, parent).train,
  };
  return [...board, touch ? { ...laid, on: touch[0], joint: touch[1] } : laid];
}

/** Whether an end is a double whose room the unplayed tiles of its number could still fill. */
export function canBeServed(set: number, board: Board, end: End): boolean {
  if (!isDouble(at(board, end.at).tile)) return false;
  const played = board.filter((laid) => hasNumber(laid.tile, end.number)).length;
  return set + 1 - played >= end.room;
}

/** The move that lays a tile at an end, touching it with `joint`. */
export function playAt(board: Board, end: End, tile: Tile, joint: number): Play {
  const plain: Play = { kind: 'play', tile, against: at(board, end.at).tile };
  const play = end.at === 0 && end.train !== null ? { ...plain, starts: end.train } : plain;
  return joint === end.number ? play : { ...play, touch: [end.number, joint] };
}
