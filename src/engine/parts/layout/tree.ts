import { at } from '../../../base/list.ts';
import type { Board, End } from '../../board.ts';
import { halves, isDouble, pipsOf } from '../../tile.ts';
import type { Layout } from './index.ts';

/** How many neighbours a double takes. */
const SIDES = { plain: 2, 'in-line': 2, spinner: 4, foot: 4 };
const LONG_SIDES = 2;

function endsOf(board: Board, shapeOfDouble: Layout['shapeOfDouble']): End[] {
  const touched = board.map(({ joint }) => (joint === null ? [] : [joint]));
  for (const { parent, joint, on = joint } of board) {
    if (parent !== null && on !== null) at(touched, parent).push(on);
  }
  const ends: End[] = [];
  for (const [index, { tile }] of board.entries()) {
    const taken = at(touched, index);
    if (isDouble(tile)) {
      const room = SIDES[shapeOfDouble(board, index)] - taken.length;
      const weight = taken.length < LONG_SIDES ? pipsOf(tile) : 0;
      if (room > 0) ends.push({ at: index, number: halves(tile)[0], train: null, room, weight });
    } else if (taken.length < LONG_SIDES) {
      for (const number of halves(tile).filter((half) => !taken.includes(half))) {
        ends.push({ at: index, number, train: null, room: 1, weight: number });
      }
    }
  }
  return ends;
}

/** A layout in which any free side of any tile is an end. */
export function tree(shapeOfDouble: Layout['shapeOfDouble']): Omit<Layout, 'fast'> {
  // One move asks for the same board's ends several times.
  let last = { board: [] as Board, ends: [] as readonly End[] };
  return {
    shapeOfDouble,
    ends(board) {
      if (board !== last.board) last = { board, ends: endsOf(board, shapeOfDouble) };
      return last.ends;
    },
  };
}

export const line: Layout = {
  ...tree(() => 'plain'),
  isLine: true,
  fast: { spinners: 0, binding: false },
};

export const inLine: Layout = { ...line, ...tree(() => 'in-line') };

export const firstDouble: Layout = {
  ...tree((board, index) =>
    index === board.findIndex(({ tile }) => isDouble(tile)) ? 'spinner' : 'plain',
  ),
  fast: { spinners: 1, binding: false },
};

export const allDoubles: Layout = {
  ...tree(() => 'spinner'),
  fast: { spinners: Infinity, binding: false },
};
