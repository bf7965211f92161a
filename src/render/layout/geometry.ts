export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Upright, from its top left corner. */
export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

/** Eighths of a turn, clockwise from east. */
export type Heading = number;
export const EAST = 0;
export const SOUTH = 2;
export const WEST = 4;
export const NORTH = 6;
export const QUARTER = 2;

/** A position and a heading. */
export interface Pose extends Point {
  readonly heading: Heading;
}

/** A rectangle about its centre, with its length along its heading. */
export interface Box extends Pose {
  readonly length: number;
  readonly breadth: number;
  /** Half the width and height of the upright rectangle around it. */
  readonly reachX: number;
  readonly reachY: number;
}

// Looked up, since Math.cos gives tiny errors where there should be exact zeros.
const COSINES = [1, Math.SQRT1_2, 0, -Math.SQRT1_2, -1, -Math.SQRT1_2, 0, Math.SQRT1_2];
const cos = (heading: Heading): number => COSINES[heading & 7] ?? 0;
const sin = (heading: Heading): number => cos(heading - QUARTER);

export const isDiagonal = (heading: Heading): boolean => heading % 2 === 1;

/** Moves a pose ahead and to its right, then turns it clockwise. */
export const shift = ({ x, y, heading }: Pose, ahead: number, right = 0, turn = 0): Pose => ({
  x: x + ahead * cos(heading) - right * sin(heading),
  y: y + ahead * sin(heading) + right * cos(heading),
  heading: (heading + turn) & 7,
});

/** Where a pose ends up when it is fixed to `from`, and that is taken to `to`. */
export function carry({ x, y, heading }: Pose, from: Pose, to: Pose): Pose {
  const [across, down] = [x - from.x, y - from.y];
  const ahead = across * cos(from.heading) + down * sin(from.heading);
  const right = down * cos(from.heading) - across * sin(from.heading);
  return shift(to, ahead, right, heading - from.heading);
}

const reach = (length: number, breadth: number, heading: Heading): number =>
  (length * Math.abs(cos(heading)) + breadth * Math.abs(sin(heading))) / 2;

export const boxAt = ({ x, y, heading }: Pose, length: number, breadth: number): Box => ({
  x,
  y,
  heading,
  length,
  breadth,
  reachX: reach(length, breadth, heading),
  reachY: reach(breadth, length, heading),
});

const gapAlong = (a: Box, b: Box, axis: Heading): number =>
  Math.abs((a.x - b.x) * cos(axis) + (a.y - b.y) * sin(axis)) -
  reach(a.length, a.breadth, a.heading - axis) -
  reach(b.length, b.breadth, b.heading - axis);

/** The widest clear band between two boxes: 0 when they touch, less when they overlap. */
export function gap(a: Box, b: Box): number {
  const upright = Math.max(
    Math.abs(a.x - b.x) - a.reachX - b.reachX,
    Math.abs(a.y - b.y) - a.reachY - b.reachY,
  );
  if (upright > 1 || !(isDiagonal(a.heading) || isDiagonal(b.heading))) return upright;
  return Math.max(upright, gapAlong(a, b, 1), gapAlong(a, b, 3));
}

export function leastGap(box: Box, others: readonly Box[]): number {
  let least = Infinity;
  for (const other of others) least = Math.min(least, gap(box, other));
  return least;
}

/** The smallest rectangle around some boxes, and around a rectangle if one is given. */
export function boundsOf(boxes: readonly Box[], around?: Rect): Rect {
  let [left, top] = around ? [around.x, around.y] : [Infinity, Infinity];
  let [right, bottom] = around ? [left + around.width, top + around.height] : [-left, -top];
  for (const { x, y, reachX, reachY } of boxes) {
    left = Math.min(left, x - reachX);
    right = Math.max(right, x + reachX);
    top = Math.min(top, y - reachY);
    bottom = Math.max(bottom, y + reachY);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export const centreOf = ({ x, y, width, height }: Rect): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

export const bottomOf = ({ y, height }: Rect): number => y + height;

export const inset = ({ x, y, width, height }: Rect, across: number, down = across): Rect => ({
  x: x + across,
  y: y + down,
  width: width - 2 * across,
  height: height - 2 * down,
});

/** The first of the items with the lowest cost. */
export function cheapest<T>(items: readonly T[], costOf: (item: T) => number): T | undefined {
  const costs = items.map(costOf);
  return items[costs.indexOf(Math.min(...costs))];
}
