import { halves, type Tile } from '../../engine/tile.ts';

/**
 * A move as one integer: the index of an end, the number that joins it and the number left open.
 * A tile on its own is a step at end 0.
 */
export type Step = number;

export const DRAW_STEP: Step = -1;
export const PASS_STEP: Step = -2;

export const makeStep = (end: number, joint: number, outer: number): Step =>
  (end << 10) | (joint << 5) | outer;

export const endOf = (step: Step): number => step >> 10;

export const jointOf = (step: Step): number => (step >> 5) & 31;

export const outerOf = (step: Step): number => step & 31;

export const packTile = (tile: Tile): Step => makeStep(0, ...halves(tile));

/** What the tile counts when left in a hand. */
export const countOf = (step: Step, doubleBlank: number): number =>
  jointOf(step) + outerOf(step) || doubleBlank;

// A set of numbers is a mask, with a bit for each.

export const has = (mask: number, number: number): number => (mask >> number) & 1;

export const highest = (mask: number): number => 31 - Math.clz32(mask);
