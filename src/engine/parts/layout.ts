import { at, range } from '../../base/list.ts';
import { type Board, canBeServed, type End, type Laid } from '../board.ts';
import type { Position } from '../round.ts';
import type { Rules } from '../rules.ts';
import { halves, isDouble, otherHalf, pipsOf } from '../tile.ts';

/** A plain or in-line double takes two neighbours, and a spinner or a foot four. */
export type DoubleShape = 'plain' | 'in-line' | 'spinner' | 'foot';

/** How the board grows, and who may play where. */
interface Layout {
  /** The board has two ends at most. */
  readonly isLine?: true;
  /** Each seat has a train, from a centre double that is set out before the deal. */
  readonly hasTrains?: true;
  shapeOfDouble(board: Board, index: number): DoubleShape;
  ends(board: Board, seats: number): readonly End[];
  /** The ends that must be served before any other. */
  due?(rules: Rules, position: Position, ends: readonly End[]): End[];
  mayUse?(position: Position, end: End, seat: number): boolean;
  /** Whether a tile earns its player another. */
  playsAgain?(laid: Laid): boolean;
  /** For the computer's fast playouts: how many doubles branch, and which fall due. */
  readonly fast: {
    readonly spinners: number;
    readonly binding: boolean;
    readonly leadTakes?: number;
  };
}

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
function tree(shapeOfDouble: Layout['shapeOfDouble']): Omit<Layout, 'fast'> {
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

const line: Layout = {
  ...tree(() => 'plain'),
  isLine: true,
  fast: { spinners: 0, binding: false },
};

const inLine: Layout = { ...line, ...tree(() => 'in-line') };

const firstDouble: Layout = {
  ...tree((board, index) =>
    index === board.findIndex(({ tile }) => isDouble(tile)) ? 'spinner' : 'plain',
  ),
  fast: { spinners: 1, binding: false },
};

const allDoubles: Layout = {
  ...tree(() => 'spinner'),
  fast: { spinners: Infinity, binding: false },
};

/** Chicken Foot: every side of a double is filled before play goes anywhere else. */
const feet: Layout = {
  ...tree(() => 'foot'),
  due: ({ set }, { board }, ends) => ends.filter((end) => canBeServed(set, board, end)),
  fast: { spinners: Infinity, binding: true },
};

/** French: the four sides of the lead fill first, and nothing else branches. */
const cross: Layout = {
  ...tree((_, index) => (index === 0 ? 'spinner' : 'plain')),
  due: (_rules, _position, ends) => ends.filter((end) => end.at === 0),
  fast: { spinners: 1, binding: false, leadTakes: 4 },
};

/** Mexican Train: a train for each seat and one for all, on which doubles must be covered. */
const trains: Layout = {
  hasTrains: true,
  shapeOfDouble: () => 'plain',
  ends: (board, seats) =>
    [...range(seats), 'M' as const].map((train) => {
      const last = board.findLastIndex((laid) => laid.train === train);
      const index = Math.max(0, last);
      const { tile, joint } = at(board, index);
      const number = otherHalf(tile, joint ?? halves(tile)[0]);
      return { at: index, number, train, room: 1, weight: number };
    }),
  due: ({ set }, { board, again }, ends) =>
    again ? [] : ends.filter((end) => end.at > 0 && canBeServed(set, board, end)),
  mayUse: ({ marked }, { train }, seat) =>
    typeof train !== 'number' || train === seat || marked.includes(train),
  playsAgain: ({ tile }) => isDouble(tile),
  fast: { spinners: 0, binding: true },
};

export const LAYOUTS = {
  none: line,
  'first-double': firstDouble,
  'all-doubles': allDoubles,
  trains,
  feet,
  cross,
  'in-line': inLine,
};

export const layoutOf = ({ branching }: Pick<Rules, 'branching'>): Layout => LAYOUTS[branching];
