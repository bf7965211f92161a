import { LRUCache } from 'lru-cache';
import { at, range } from '../../base/list.ts';
import { type Pausable, runAtOnce, runInSlices } from '../../base/slices.ts';
import { isDouble, layoutOf } from '../../engine/index.ts';
import { crowding } from './crowding.ts';
import { type Box, boundsOf, cheapest, leastGap, shift } from './geometry.ts';
import { spreadLine } from './line.ts';
import {
  claimsOn,
  freeOpenings,
  type Limb,
  limbsAt,
  type Opening,
  openingsOf,
  type Shape,
  type Tree,
} from './openings.ts';
import { CLEARANCE, crosswise, lead, type Spread, straight } from './piece.ts';
import { untangle } from './untangle.ts';

// A branching board is laid in the order of play, each tile where it crowds the open ends least.
// Earlier tiles move only when a new one finds no room.

/** The last resort on a table that is full: the nearest clear felt. */
function adrift({ outlet, order }: Opening, double: boolean, boxes: readonly Box[]): Limb {
  const lay = double ? crosswise : straight;
  for (let distance = 2; ; distance++) {
    const piece = range(8)
      .map((heading) => lay(shift({ ...outlet.port, heading }, distance, 0, heading % 2)))
      .find(({ box }) => leastGap(box, boxes) >= 1);
    if (piece) return { piece: { ...piece, adrift: true }, order, strain: 0 };
  }
}

/** Adds the board's last tile to a tree of all the others. */
function* withLast(shape: Shape, tree: Tree): Pausable<Tree> {
  const laid = at(shape.board, -1);
  const { tile, parent, joint } = laid;
  if (parent === null) return [{ piece: lead(isDouble(laid.tile)), order: 0, strain: 0 }];

  const free = freeOpenings(shape, tree);
  const fitting = free.filter(({ at, number }) => at === parent && number === joint);
  const first = at(fitting, 0);
  const limbs = fitting
    .filter(({ outlet }) => outlet.kind === first.outlet.kind)
    .flatMap((opening) => limbsAt(opening, isDouble(tile)));

  const boxes = tree.map(({ piece }) => piece.box);
  const around = { tiles: boxes.toSpliced(parent, 1), bounds: boundsOf(boxes), set: shape.set };
  const claimOf = claimsOn(shape);
  const claims = free.map(claimOf);
  const costOf = (limb: Limb): number => {
    const used = free.findIndex(({ at, order }) => at === parent && order === limb.order);
    const own = openingsOf(shape, tree.length, limb.piece).map(claimOf);
    return limb.strain + crowding(limb.piece, own, claims.toSpliced(used, 1), around);
  };
  const clear = limbs.filter(({ piece }) => leastGap(piece.box, around.tiles) >= CLEARANCE);
  const best = cheapest(clear, costOf);
  if (best) return [...tree, best];
  return (
    (yield* untangle(shape, [...tree, at(limbs, 0)])) ?? [
      ...tree,
      adrift(first, isDouble(tile), boxes),
    ]
  );
}

/** Lays a board, going on from a tree of its first tiles if one is given. */
export function* grow(shape: Shape, start: Tree = []): Pausable<Tree> {
  let tree = start;
  while (tree.length < shape.board.length) {
    yield;
    tree = yield* withLast({ ...shape, board: shape.board.slice(0, tree.length + 1) }, tree);
  }
  return tree;
}

export function spreadOfTree(shape: Shape, tree: Tree): Spread {
  const free = freeOpenings(shape, tree);
  const hasFreeLongSide = (index: number): boolean =>
    free.some(({ at, outlet }) => at === index && outlet.kind === 'long-side');
  return {
    pieces: tree.map(({ piece }) => piece),
    vacancies: free.map(({ at, number, outlet }) => ({
      at,
      number,
      ports: [outlet.port, ...outlet.spares],
      waits: outlet.kind === 'short-end' && hasFreeLongSide(at),
    })),
  };
}

/** Smaller trees are quick to lay again, and would push out those that are not. */
const WORTH_KEEPING = 20;
const BYTES_PER_TILE = 500;

/** Only saves time: a kept tree grows just as it would have from its first tile. */
const trees = new LRUCache<string, Tree>({
  maxSize: 4 * 2 ** 20,
  sizeCalculation: ({ length }) => length * BYTES_PER_TILE,
});

/** Trees of every so many tiles stay cached, so that a replay can step back without starting over. */
const CHECKPOINT = 20;

/** The trees of boards that are about to be painted, which the cache could drop meanwhile. */
const prepared = new WeakMap<Shape['board'], Tree>();

function* treeOf(shape: Shape): Pausable<Tree> {
  let key = `${shape.branching} ${shape.set}`;
  const prefixes = shape.board.map(({ tile, parent }) => {
    key += ` ${tile}@${parent}`;
    return key;
  });
  const known = prefixes.findLast((prefix) => trees.has(prefix)) ?? '';
  let tree = trees.get(known) ?? [];
  if (tree.length % CHECKPOINT !== 0 && known !== key) trees.delete(known);
  while (tree.length < shape.board.length) {
    const checkpoint = tree.length - (tree.length % CHECKPOINT) + CHECKPOINT;
    tree = yield* grow({ ...shape, board: shape.board.slice(0, checkpoint) }, tree);
    if (tree.length >= WORTH_KEEPING) trees.set(at(prefixes, tree.length - 1), tree);
  }
  return tree;
}

/** Lays a branching board out in slices, ahead of `spreadOf`. A large one can take a second. */
export async function prepareSpread(shape: Shape): Promise<void> {
  const { isLine, hasTrains } = layoutOf(shape);
  if (isLine || hasTrains || prepared.has(shape.board)) return;
  prepared.set(shape.board, await runInSlices(treeOf(shape)));
}

/** Depends on the board alone, so nothing about a layout is ever stored. */
export const spreadOf = (shape: Shape): Spread =>
  layoutOf(shape).isLine
    ? spreadLine(shape)
    : spreadOfTree(shape, prepared.get(shape.board) ?? runAtOnce(treeOf(shape)));
