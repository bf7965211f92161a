import { at, range, sum } from '../../base/list.ts';
import type { Pausable } from '../../base/slices.ts';
import type { Board } from '../../engine/index.ts';
import { congestion } from './crowding.ts';
import { type Box, cheapest, gap, isDiagonal } from './geometry.ts';
import {
  claimsOn,
  freeOpenings,
  type Limb,
  limbsAt,
  openingsOf,
  type Shape,
  type Tree,
} from './openings.ts';
import { CLEARANCE, carried, type Piece } from './piece.ts';

/** Lays one tile another way. All that hangs on it goes along, and keeps its shape. */
function swing(board: Board, tree: Tree, index: number, to: Limb): Tree {
  const from = at(tree, index).piece.tip;
  const swung = tree.with(index, to);
  for (let later = index + 1; later < tree.length; later++) {
    const parent = at(board, later).parent ?? 0;
    if (swung[parent] === tree[parent]) continue;
    const { piece, strain, order } = at(tree, later);
    swung[later] = { piece: carried(piece, from, to.piece.tip), strain, order };
  }
  return swung;
}

const childrenOf = (board: Board, index: number): number[] =>
  range(board.length).filter((other) => at(board, other).parent === index);

const isElsewhere = ({ box: a }: Piece, { box: b }: Piece): boolean =>
  a.heading !== b.heading || Math.hypot(a.x - b.x, a.y - b.y) > 0.01;

/** Every tree in which one tile lies another way. On a double, two branches may trade places. */
function turnsOf(shape: Shape, tree: Tree, index: number): Tree[] {
  const { board } = shape;
  const { parent, joint } = at(board, index);
  if (parent === null) return [];
  const limb = at(tree, index);
  const openings = openingsOf(shape, parent, at(tree, parent).piece);
  const own = at(openings, limb.order);
  const siblings = childrenOf(board, parent).filter((other) => other !== index);
  return openings.flatMap((opening) => {
    const sibling = siblings.find((other) => at(tree, other).order === opening.order);
    // Outlets fill in order, so a free one must be of the kind that is given up.
    const mayGo = sibling !== undefined || opening.outlet.kind === own.outlet.kind;
    if (opening.number !== joint || !mayGo) return [];
    const traded =
      sibling === undefined
        ? tree
        : swing(board, tree, sibling, at(limbsAt(own, at(tree, sibling).piece.crosswise), 0));
    return limbsAt(opening, limb.piece.crosswise)
      .filter((other) => isElsewhere(other.piece, limb.piece))
      .map((other) => swing(board, traded, index, other));
  });
}

/** After a turn, the next tile may turn back, so that the branch beyond it only steps aside. */
function sidesteps(shape: Shape, before: Tree, turned: Tree, index: number): Tree[] {
  const openings = openingsOf(shape, index, at(turned, index).piece);
  return childrenOf(shape.board, index).flatMap((child) => {
    const { piece, order } = at(before, child);
    return limbsAt(at(openings, order), piece.crosswise)
      .filter((limb) => limb.piece.tip.heading === piece.tip.heading)
      .filter((limb) => isElsewhere(limb.piece, at(turned, child).piece))
      .map((limb) => swing(shape.board, turned, child, limb));
  });
}

/** The trees that come of moving the branch that starts at one tile. */
const swingsOf = (shape: Shape, tree: Tree, index: number): Tree[] =>
  turnsOf(shape, tree, index).flatMap((turned) => [
    turned,
    ...sidesteps(shape, tree, turned, index),
  ]);

interface Effort {
  /** The least gap between tiles that are not joined. */
  readonly clearance: number;
  /** Bounds the time that one tile can take. Most need a single swing. */
  readonly swings: number;
}

const ROOMY: Effort = { clearance: CLEARANCE, swings: 50 };
/** As on a real table that is full, tiles may lie side by side, if that keeps them all joined. */
const SNUG: Effort = { clearance: -1e-9, swings: 150 };
/** A tree that already has a loose tile is too full for a long search to help. */
const HASTY: Effort = { ...SNUG, swings: 20 };

/** For each tile. */
const COST = { moved: 1, slanting: 5 };

/** Two tiles that are too close, and not joined. */
type Clash = readonly [later: number, earlier: number];

interface Tangle {
  readonly tree: Tree;
  readonly clearance: number;
  readonly clashes: readonly Clash[];
}

function tooClose(box: Box, boxes: readonly Box[], clearance: number): number[] {
  const found: number[] = [];
  boxes.forEach((other, index) => {
    if (gap(box, other) < clearance) found.push(index);
  });
  return found;
}

/** Looks only at tiles that lie otherwise than before. Lazy, as a few clashes rule most trees out. */
function* clashesIn(board: Board, tree: Tree, before: Tangle): Generator<Clash> {
  const moved = tree.map((limb, index) => limb !== before.tree[index]);
  yield* before.clashes.filter(([later, earlier]) => !moved[later] && !moved[earlier]);
  const boxes = tree.map(({ piece }) => piece.box);
  for (const [index, box] of boxes.entries()) {
    if (!moved[index]) continue;
    for (const other of tooClose(box, boxes, before.clearance)) {
      if (moved[other] && other >= index) continue;
      const clash: Clash = index > other ? [index, other] : [other, index];
      if (at(board, clash[0]).parent !== clash[1]) yield clash;
    }
  }
}

/** The tiles whose swinging parts two others: those from each back to where their branches meet. */
function between(board: Board, one: number, other: number): number[] {
  if (one === other) return [];
  const later = Math.max(one, other);
  return [later, ...between(board, at(board, later).parent ?? 0, Math.min(one, other))];
}

/** The trees whose clashes weigh least. */
function* leastTangled(
  board: Board,
  trees: readonly Tree[],
  before: Tangle,
  weightOf: (clash: Clash) => number,
): Pausable<Tangle[]> {
  let least = Infinity;
  let best: Tangle[] = [];
  for (const tree of trees) {
    yield;
    const clashes: Clash[] = [];
    let weight = 0;
    for (const clash of clashesIn(board, tree, before)) {
      clashes.push(clash);
      weight += weightOf(clash);
      if (weight > least) break;
    }
    if (weight < least) [least, best] = [weight, []];
    if (weight === least) best.push({ tree, clearance: before.clearance, clashes });
  }
  return best;
}

/** Among equally tangled trees, prefers one that is tidy, has room to grow and moves few tiles. */
function ugliness(shape: Shape, start: Tree): (tangle: Tangle) => number {
  const claimOf = claimsOn(shape);
  return ({ tree }) => {
    const oddities = tree.map(
      (limb, index) =>
        limb.strain +
        COST.slanting * Number(isDiagonal(limb.piece.box.heading)) +
        COST.moved * Number(limb !== start[index]),
    );
    const boxes = tree.map(({ piece }) => piece.box);
    return sum(oddities) + congestion(boxes, freeOpenings(shape, tree).map(claimOf), shape.set);
  };
}

/**
 * Swings branches aside until no two tiles clash, if it can. A clash weighs more the longer that it
 * lasts, so that the search does not go round in circles.
 */
function* search(
  shape: Shape,
  start: Tree,
  { clearance, swings }: Effort,
): Pausable<Tree | undefined> {
  const { board } = shape;
  const weights = new Map<string, number>();
  const weightOf = (clash: Clash): number => weights.get(`${clash}`) ?? 1;
  const costOf = ugliness(shape, start);
  const bare: Tangle = { tree: [], clearance, clashes: [] };
  let now: Tangle = { tree: start, clearance, clashes: [...clashesIn(board, start, bare)] };
  for (let swing = 0; now.clashes.length > 0; swing++) {
    if (swing === swings) return undefined;
    for (const clash of now.clashes) weights.set(`${clash}`, weightOf(clash) + 1);
    const clash = at(now.clashes, swing % now.clashes.length);
    const trees: Tree[] = [];
    for (const index of between(board, ...clash)) {
      yield;
      trees.push(...swingsOf(shape, now.tree, index));
    }
    now = cheapest(yield* leastTangled(board, trees, now, weightOf), costOf) ?? now;
  }
  return now.tree;
}

/** Makes room for a tree's last tile, which lies on others. Undefined if no way was found. */
export function* untangle(shape: Shape, tree: Tree): Pausable<Tree | undefined> {
  if (tree.some(({ piece }) => piece.adrift)) return yield* search(shape, tree, HASTY);
  return (yield* search(shape, tree, ROOMY)) ?? (yield* search(shape, tree, SNUG));
}
