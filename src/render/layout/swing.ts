import type { Board } from '../../engine/board.ts';
import { at } from '../../engine/list.ts';
import { type Limb, limbsAt, openingsOf, type Shape, type Tree } from './openings.ts';
import { carried, type Piece } from './piece.ts';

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

const isElsewhere = ({ box: a }: Piece, { box: b }: Piece): boolean =>
  a.heading !== b.heading || Math.hypot(a.x - b.x, a.y - b.y) > 0.01;

/** Every tree that comes of laying one tile another way. On a double, two branches may trade places. */
export function swingsOf(shape: Shape, tree: Tree, index: number): Tree[] {
  const { board } = shape;
  const { parent, joint } = at(board, index);
  if (parent === null) return [];
  const limb = at(tree, index);
  const openings = openingsOf(shape, parent, at(tree, parent).piece);
  const own = at(openings, limb.order);
  return openings.flatMap((opening) => {
    const sibling = tree.findIndex(
      ({ order }, other) =>
        other !== index && order === opening.order && at(board, other).parent === parent,
    );
    // Outlets fill in order, so a free one must be of the kind that is given up.
    if (opening.number !== joint || (sibling < 0 && opening.outlet.kind !== own.outlet.kind))
      return [];
    const traded =
      sibling < 0
        ? tree
        : swing(board, tree, sibling, at(limbsAt(own, at(tree, sibling).piece.crosswise), 0));
    return limbsAt(opening, limb.piece.crosswise)
      .filter((other) => isElsewhere(other.piece, limb.piece))
      .map((other) => swing(board, traded, index, other));
  });
}
