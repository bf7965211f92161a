import { LRUCache } from 'lru-cache';
import { spreadLine } from './line.ts';
import type { Shape, Tree } from './openings.ts';
import type { Spread } from './piece.ts';
import { grow, spreadOfTree } from './tree.ts';

/** Smaller trees are quick to lay again, and would push out those that are not. */
const WORTH_KEEPING = 20;
const BYTES_PER_TILE = 500;

/** Only saves time: a kept tree grows just as it would have from its first tile. */
const trees = new LRUCache<string, Tree>({
  maxSize: 4 * 2 ** 20,
  sizeCalculation: ({ length }) => length * BYTES_PER_TILE,
});

function treeOf(shape: Shape): Tree {
  let key = `${shape.branching} ${shape.set}`;
  const prefixes = shape.board.map(({ tile, parent }) => {
    key += ` ${tile}@${parent}`;
    return key;
  });
  const known = prefixes.findLast((prefix) => trees.has(prefix)) ?? '';
  const tree = grow(shape, trees.get(known));
  trees.delete(known);
  if (tree.length >= WORTH_KEEPING) trees.set(key, tree);
  return tree;
}

/** Depends on the board alone, so nothing about a layout is ever stored. */
export const spreadOf = (shape: Shape): Spread =>
  shape.branching === 'none'
    ? spreadLine(shape.board, shape.set)
    : spreadOfTree(shape, treeOf(shape));
