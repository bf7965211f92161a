import { halves, type Tile } from '../../engine/index.ts';

/**
 * A move as one integer: the index of an end, the number that joins it and the number left open.
 * A tile on its own is packed as a play at end 0.
 */
export type PackedMove = number;

export const PACKED_DRAW: PackedMove = -1;
export const PACKED_PASS: PackedMove = -2;

export const packPlay = (end: number, joint: number, outer: number): PackedMove =>
  (end << 10) | (joint << 5) | outer;

export const endOf = (move: PackedMove): number => move >> 10;

export const jointOf = (move: PackedMove): number => (move >> 5) & 31;

export const outerOf = (move: PackedMove): number => move & 31;

export const packTile = (tile: Tile): PackedMove => packPlay(0, ...halves(tile));

/** What the tile counts when left in a hand. */
export const countOf = (move: PackedMove, doubleBlank: number): number =>
  jointOf(move) + outerOf(move) || doubleBlank;

// A set of numbers is a mask, with a bit for each.

export const has = (mask: number, number: number): number => (mask >> number) & 1;

export const highest = (mask: number): number => 31 - Math.clz32(mask);
