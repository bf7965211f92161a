import {
  type Box,
  boundsOf,
  boxAt,
  centreOf,
  EAST,
  gap,
  type Pose,
  type Rect,
  shift,
} from './geometry.ts';
import type { Piece } from './piece.ts';

// What a tile costs a tree's future. Each open end claims the felt in front of it, and the view
// should not have to zoom out. The weights were tuned on random rounds; `npm run bench:layout`
// shows what a change to them does.

/** In half-tiles, ahead of a port. */
const ZONES = {
  nextTile: { from: 0.1, length: 2.2, breadth: 1.4, weight: 55 },
  tileAfter: { from: 2.3, length: 2.2, breadth: 1.7, weight: 6 },
  wayOut: { from: 4.5, length: 5, breadth: 2.2, weight: 2 },
  double: { from: 0.1, length: 1.1, breadth: 2.4, weight: 10 },
  branches: { from: 0.1, length: 2, breadth: 6, weight: 11 },
};
/** Even an end that no tile is left for shows a chip. */
const CHIP_ZONE = { from: 0.1, length: 1.3, breadth: 1.3, weight: 40 };
const PLAIN_ZONES = [ZONES.nextTile, ZONES.tileAfter, ZONES.wayOut];
const ALL_ZONES = Object.values(ZONES);

const WEIGHT = { rivalry: 0.33, zoom: 8, area: 1.6, height: 0.5, outward: 0.5, wholeZoom: 6 };
const FELT_ASPECT = 1.7;
/** Up to this height the tiles are large enough, and a branch need not curl up. */
const SNUG_HEIGHT = 8;

interface Zone {
  readonly box: Box;
  readonly weight: number;
}

/** The felt that an end may come to need. */
export interface Claim {
  readonly zones: readonly Zone[];
  /** Around all its zones, for a quick miss. */
  readonly extent: Box;
}

/** How likely an end is to grow. */
interface Prospects {
  /** The share of its number's tiles that are not on the table. */
  readonly unplayed: number;
  /** Its number's double is still to come, and will need room at both sides. */
  readonly awaitsDouble: boolean;
}

export function claimAt(port: Pose, { unplayed, awaitsDouble }: Prospects): Claim {
  const urgency = Math.sqrt(unplayed);
  const zoneAt = ({ from, length, breadth, weight }: typeof CHIP_ZONE, factor: number): Zone => ({
    box: boxAt(shift(port, from + length / 2), length, breadth),
    weight: weight * factor,
  });
  const zones = [
    zoneAt(CHIP_ZONE, 1),
    ...(awaitsDouble ? ALL_ZONES : PLAIN_ZONES).map((zone) => zoneAt(zone, urgency)),
  ];
  const bounds = boundsOf(zones.map(({ box }) => box));
  const { x, y } = centreOf(bounds);
  return { zones, extent: boxAt({ x, y, heading: EAST }, bounds.width, bounds.height) };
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
  return cost * WEIGHT.rivalry;
}

interface Surroundings {
  readonly tiles: readonly Box[];
  readonly bounds: Rect;
  readonly set: number;
}

/** A big set has more still to come, so it may spread more freely. */
const thrift = (set: number): number => (6 / set) ** 0.8;

function zoomCost({ width, height }: Rect): number {
  const across = width / FELT_ASPECT;
  return WEIGHT.zoom * Math.max(across, height, SNUG_HEIGHT) + WEIGHT.area * (across + height);
}

function sprawl(piece: Piece, { bounds, set }: Surroundings): number {
  const ahead = boxAt(shift(piece.tip, 1), 2, 1);
  const growth = zoomCost(boundsOf([piece.box, ahead], bounds)) + WEIGHT.height * Math.abs(ahead.y);
  return thrift(set) * growth - WEIGHT.outward * Math.hypot(ahead.x, ahead.y);
}

/** The cost of laying a piece, given its own ends' claims and the others'. */
export function crowding(
  piece: Piece,
  own: readonly Claim[],
  others: readonly Claim[],
  around: Surroundings,
): number {
  let cost = sprawl(piece, around);
  for (const claim of others) cost += trespass(claim, [piece.box]);
  for (const claim of own) {
    cost += trespass(claim, around.tiles);
    for (const other of others) cost += rivalry(claim, other);
  }
  return cost;
}

/** The cost of a whole tree as it lies. */
export function congestion(tiles: readonly Box[], claims: readonly Claim[], set: number): number {
  let cost = WEIGHT.wholeZoom * thrift(set) * zoomCost(boundsOf(tiles));
  for (const [index, claim] of claims.entries()) {
    cost += trespass(claim, tiles);
    for (const other of claims.slice(0, index)) cost += rivalry(claim, other);
  }
  return cost;
}
