import { at, range } from '../../base/list.ts';
import type { Board, DoubleShape, Rules } from '../../engine/index.ts';
import { halves, isDouble, layoutOf } from '../../engine/index.ts';
import { type Claim, claimAt } from './crowding.ts';
import { isDiagonal, type Pose } from './geometry.ts';
import {
  crosswise,
  elbow,
  facesOf,
  flank,
  type Piece,
  reversed,
  SIDES,
  straight,
  toe,
  veer,
} from './piece.ts';

/** A side of a tile in a tree against which another can lie. */
export interface Outlet {
  readonly kind: 'tip' | 'long-side' | 'short-end' | 'toe';
  readonly from: Piece;
  readonly port: Pose;
  /** Other ports that would do, when there is no room at this one. */
  readonly spares: readonly Pose[];
}

/** In the order in which they fill. */
function outletsOf(piece: Piece, shape: DoubleShape, isLead: boolean): Outlet[] {
  const branches = piece.crosswise && shape !== 'plain';
  const ahead = (isLead ? [piece, reversed(piece)] : [piece]).map(
    (from): Outlet => ({
      kind: piece.crosswise ? 'long-side' : 'tip',
      from,
      port: from.tip,
      spares: branches ? [] : SIDES.map((side) => flank(from, side)),
    }),
  );
  if (!branches) return ahead;
  const aside = SIDES.map(
    (side): Outlet =>
      shape === 'foot' && !isLead
        ? { kind: 'toe', from: piece, port: toe(piece, side), spares: [flank(piece, side)] }
        : { kind: 'short-end', from: piece, port: flank(piece, side), spares: [] },
  );
  return [...ahead, ...aside];
}

/** One way to lay a tile, and how odd it looks. */
interface Way {
  readonly piece: Piece;
  readonly strain: number;
}

const STRAIN = { natural: 0, corner: 2, slant: 40, cramped: 200 };

const strained = (strain: number, pieces: readonly Piece[]): Way[] =>
  pieces.map((piece) => ({ piece, strain }));

function waysAt({ kind, port, spares }: Outlet, double: boolean): Way[] {
  const lay = double ? crosswise : straight;
  const ahead = [lay(port)];
  const veered = SIDES.map((side) => lay(veer(port, side)));
  const corners = double
    ? []
    : [
        ...spares.map(straight),
        // An elbow would lie alongside a double, and not across it.
        ...(kind === 'tip' || kind === 'short-end' ? SIDES.map((side) => elbow(port, side)) : []),
      ];
  if (kind === 'toe') {
    return [...strained(STRAIN.natural, ahead), ...strained(STRAIN.cramped, corners)];
  }
  // A slanting branch comes back square with the table as soon as it can.
  if (isDiagonal(port.heading) && kind === 'tip' && !double) {
    return [
      ...strained(STRAIN.natural, veered),
      ...strained(STRAIN.corner, ahead),
      ...strained(STRAIN.slant, corners),
    ];
  }
  return [
    ...strained(STRAIN.natural, ahead),
    ...strained(STRAIN.corner, corners),
    ...strained(double || kind === 'long-side' ? STRAIN.cramped : STRAIN.slant, veered),
  ];
}

/** All that a layout depends on. */
export interface Shape extends Pick<Rules, 'branching' | 'set'> {
  readonly board: Board;
}

/** A piece of a tree, and how it is joined on. */
export interface Limb extends Way {
  /** Which of its parent's outlets it lies at. */
  readonly order: number;
}

/** In the board's order. */
export type Tree = readonly Limb[];

/** An outlet, and whose it is. */
export interface Opening {
  readonly outlet: Outlet;
  /** The index of its tile. */
  readonly at: number;
  /** Its index among that tile's outlets. */
  readonly order: number;
  readonly number: number;
}

/** The openings of one tile, whether taken or not. */
export function openingsOf(shape: Shape, index: number, piece: Piece): Opening[] {
  const [near, far] = facesOf(at(shape.board, index));
  const outlets = outletsOf(piece, layoutOf(shape).shapeOfDouble(shape.board, index), index === 0);
  return outlets.map((outlet, order) => ({
    outlet,
    at: index,
    order,
    number: order === 0 ? far : near,
  }));
}

export function freeOpenings(shape: Shape, tree: Tree): Opening[] {
  const taken = tree.map((): number[] => []);
  for (const [index, { order }] of tree.entries()) {
    const { parent } = at(shape.board, index);
    if (parent !== null) at(taken, parent).push(order);
  }
  return tree.flatMap(({ piece }, index) => {
    const orders = at(taken, index);
    // Most tiles are plain links, which saves working out their outlets.
    if (index > 0 && !piece.crosswise && orders.length > 0) return [];
    return openingsOf(shape, index, piece).filter(({ order }) => !orders.includes(order));
  });
}

/** The ways to lay a tile at an opening, the plainest first. */
export const limbsAt = ({ outlet, order }: Opening, double: boolean): Limb[] =>
  waysAt(outlet, double).map(({ piece, strain }) => ({ piece, strain, order }));

/** Gives the felt that each opening claims, by what is left to play on its number. */
export function claimsOn({ board, set }: Shape): (opening: Opening) => Claim {
  const prospects = range(set + 1).map(() => ({ unplayed: 1, awaitsDouble: true }));
  for (const { tile } of board) {
    for (const number of new Set(halves(tile))) {
      const prospect = at(prospects, number);
      prospect.unplayed = Math.max(0, prospect.unplayed - 1 / (set + 1));
      prospect.awaitsDouble &&= !isDouble(tile);
    }
  }
  return ({ outlet, number }) => claimAt(outlet.port, at(prospects, number));
}
