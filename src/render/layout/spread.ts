import { LRUCache } from 'lru-cache';
import { at } from '../../engine/list.ts';
import type { BoardScene } from '../scene.ts';
import { spreadLine } from './line.ts';
import type { Spread } from './piece.ts';
import { Tree } from './tree.ts';

type Shape = Pick<BoardScene, 'board' | 'branching' | 'set'>;

/** Smaller trees are quick to lay again, and would push out those that are not. */
const WORTH_KEEPING = 20;
const BYTES_PER_TILE = 4000;

/** Only saves time: a kept tree grows just as it would have from its first tile. */
const trees = new LRUCache<string, Tree>({
  maxSize: 8 * 2 ** 20,
  sizeCalculation: ({ size }) => size * BYTES_PER_TILE,
});

function spreadTree({ board, branching, set }: Shape): Spread {
  let key = `${branching} ${set}`;
  const prefixes = board.map(({ tile, parent }) => {
    key += ` ${tile}@${parent}`;
    return key;
  });
  const known = prefixes.findLast((prefix) => trees.has(prefix)) ?? '';
  const tree = trees.get(known) ?? new Tree(at(board, 0), { branching, set });
  trees.delete(known);
  for (const laid of board.slice(tree.size)) tree.add(laid);
  if (tree.size >= WORTH_KEEPING) trees.set(key, tree);
  return tree.spread;
}

/** Depends on the board alone, so nothing about a layout is ever stored. */
export const spreadOf = (shape: Shape): Spread =>
  shape.branching === 'none' ? spreadLine(shape.board, shape.set) : spreadTree(shape);
