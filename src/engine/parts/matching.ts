import type { Board, End } from '../board.ts';
import type { Rules } from '../rules.ts';
import { halves, hasNumber, isDouble, makeTile, type Tile } from '../tile.ts';

/** Which tiles fit an end. `computer/fast` must play each matching as well. */
interface Matching {
  /** The numbers with which a tile may touch an end: none if it does not fit. */
  joints(tile: Tile, end: End, board: Board): readonly number[];
  /** The number that an end asks for, which may be one that no tile shows. */
  needs(end: Pick<End, 'number'>): number;
  /** Whether an end takes nothing but its double for now. */
  isLocked?(end: End, board: Board): boolean;
  /** Tiles that fit any end. */
  readonly wild?: readonly Tile[];
  /** It works with no other set. */
  readonly onlySet?: Rules['set'];
}

/** Touching halves show the same number. */
const equal: Matching = {
  joints: (tile, { number }) => (hasNumber(tile, number) ? [number] : []),
  needs: ({ number }) => number,
};

function isLocked({ number }: End, board: Board): boolean {
  const double = makeTile(number, number);
  return !board.some(({ tile }) => tile === double);
}

/** Equal halves touch, but an end takes only its double until that lies somewhere on the table. */
const doublesFirst: Matching = {
  joints(tile, end, board) {
    const joints = equal.joints(tile, end, board);
    return joints.length > 0 && !isDouble(tile) && isLocked(end, board) ? [] : joints;
  },
  needs: equal.needs,
  isLocked,
};

const TOTAL = 7;
const MATADORS: readonly Tile[] = ['6-1', '5-2', '4-3', '0-0'];

/** Touching halves total seven. A matador fits any end, either way round. */
const sevens: Matching = {
  joints(tile, { number }) {
    const numbers = isDouble(tile) ? halves(tile).slice(1) : halves(tile);
    return MATADORS.includes(tile) ? numbers : numbers.filter((half) => half + number === TOTAL);
  },
  needs: ({ number }) => TOTAL - number,
  wild: MATADORS,
  onlySet: 6,
};

export const MATCHINGS = { equal, sevens, 'doubles-first': doublesFirst };

export const matchingOf = ({ matching = 'equal' }: Rules): Matching => MATCHINGS[matching];
