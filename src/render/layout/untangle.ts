import type { Board } from '../../engine/board.ts';
import { at, sum } from '../../engine/list.ts';
import { congestion } from './crowding.ts';
import { type Box, cheapest, gap, isDiagonal } from './geometry.ts';
import { claimsOn, freeOpenings, type Shape, type Tree } from './openings.ts';
import { CLEARANCE } from './piece.ts';
import { swingsOf } from './swing.ts';

/**
 * Bounds the time that one tile can take; most need a single swing. A tree that has already cast a
 * tile adrift is too full for a long search to pay.
 */
const MOST_SWINGS = { whole: 200, full: 20 };
/** For each tile. */
const COST = { moved: 1, slanting: 5 };

/** Two tiles that are too close, and not joined. */
type Clash = readonly [later: number, earlier: number];

interface Tangle {
  readonly tree: Tree;
  readonly clashes: readonly Clash[];
}

function tooClose(box: Box, boxes: readonly Box[]): number[] {
  const found: number[] = [];
  boxes.forEach((other, index) => {
    if (gap(box, other) < CLEARANCE) found.push(index);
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
    for (const other of tooClose(box, boxes)) {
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

/** Those of some trees whose clashes weigh least. */
function leastTangled(
  board: Board,
  trees: readonly Tree[],
  before: Tangle,
  weightOf: (clash: Clash) => number,
): Tangle[] {
  let least = Infinity;
  let best: Tangle[] = [];
  for (const tree of trees) {
    const clashes: Clash[] = [];
    let weight = 0;
    for (const clash of clashesIn(board, tree, before)) {
      clashes.push(clash);
      weight += weightOf(clash);
      if (weight > least) break;
    }
    if (weight < least) [least, best] = [weight, []];
    if (weight === least) best.push({ tree, clashes });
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
export function untangle(shape: Shape, start: Tree): Tree | undefined {
  const { board } = shape;
  const mostSwings = MOST_SWINGS[start.some(({ piece }) => piece.adrift) ? 'full' : 'whole'];
  const weights = new Map<string, number>();
  const weightOf = (clash: Clash): number => weights.get(`${clash}`) ?? 1;
  const costOf = ugliness(shape, start);
  let now: Tangle = {
    tree: start,
    clashes: [...clashesIn(board, start, { tree: [], clashes: [] })],
  };
  for (let swings = 0; now.clashes.length > 0; swings++) {
    if (swings === mostSwings) return undefined;
    for (const clash of now.clashes) weights.set(`${clash}`, weightOf(clash) + 1);
    const clash = at(now.clashes, swings % now.clashes.length);
    const trees = between(board, ...clash).flatMap((index) => swingsOf(shape, now.tree, index));
    now = cheapest(leastTangled(board, trees, now, weightOf), costOf) ?? now;
  }
  return now.tree;
}
