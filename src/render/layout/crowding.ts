import { type Box, boundsOf, boxAt, gap, type Pose, type Rect, step } from './geometry.ts';
import type { Piece } from './piece.ts';

// What a tile costs a tree's future: each open end lays claim to the felt in front of it.

export const P = {
  near: 30,
  mid: 6,
  far: 2,
  pad: 30,
  wings: 10,
  cross: 0.2,
  grow: 3,
  out: 0.5,
  midLen: 3,
  farLen: 5,
  midW: 2.4,
  farW: 2,
  wingW: 6,
  boost: 3,
  noise: 6,
  sum: 0.3,
  ...JSON.parse(process.env.P ?? '{}'),
};

export interface Zone {
  readonly box: Box;
  readonly weight: number;
}

/** The felt that an end may come to need. */
export interface Claim {
  readonly zones: readonly Zone[];
  /** Around all its zones, for a quick miss. */
  readonly extent: Box;
}

const zone = (port: Pose, from: number, length: number, breadth: number, weight: number): Zone => ({
  box: boxAt(step(port, from + length / 2), length, breadth),
  weight,
});

/** `awaitsDouble`: the end's double is still to come, and will branch to both sides. */
export function claimAt(port: Pose, awaitsDouble: boolean, urgency: number): Claim {
  const zones = [
    zone(port, 0.1, 2.2, 1.4, P.near * urgency),
    zone(port, 2.3, P.midLen, P.midW, P.mid * urgency),
    zone(port, 2.3 + P.midLen, P.farLen, P.farW, P.far * urgency),
  ];
  if (awaitsDouble) {
    zones.push(
      zone(port, 0.1, 1.1, 2.4, P.pad * urgency),
      zone(port, 0.1, 2, P.wingW, P.wings * urgency),
    );
  }
  const { x, y, width, height } = boundsOf(zones.map(({ box }) => box));
  return {
    zones,
    extent: boxAt({ x: x + width / 2, y: y + height / 2, heading: 0 }, width, height),
  };
}

function trespass({ zones, extent }: Claim, boxes: readonly Box[]): number {
  const near = boxes.filter((box) => gap(box, extent) < 0);
  let cost = 0;
  for (const zone of zones) if (near.some((box) => gap(box, zone.box) < 0)) cost += zone.weight;
  return cost;
}

function rivalry(a: Claim, b: Claim): number {
  if (gap(a.extent, b.extent) >= 0) return 0;
  let cost = 0;
  for (const one of a.zones) {
    for (const other of b.zones) {
      if (gap(one.box, other.box) < 0) cost += Math.min(one.weight, other.weight);
    }
  }
  return cost * P.cross;
}

const FELT_ASPECT = 1.8;

/** Grows as the view would have to zoom out. */
const sprawl = ({ width, height }: Rect): number =>
  Math.max(width / FELT_ASPECT, height) + P.sum * (width / FELT_ASPECT + height);

export interface Surroundings {
  readonly tiles: readonly Box[];
  readonly bounds: Rect;
  readonly claims: readonly Claim[];
}

/** The cost of laying a piece whose own ends make these claims. */
export function crowding(piece: Piece, own: readonly Claim[], around: Surroundings): number {
  let cost = 0;
  for (const claim of around.claims) cost += trespass(claim, [piece.box]);
  for (const claim of own) {
    cost += trespass(claim, around.tiles);
    for (const other of around.claims) cost += rivalry(claim, other);
  }
  const ahead = boxAt(step(piece.tip, 1), 2, 1);
  const outward = Math.hypot(ahead.x, ahead.y);
  return cost + P.grow * sprawl(boundsOf([piece.box, ahead], around.bounds)) - P.out * outward;
}
