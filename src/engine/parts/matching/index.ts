import type { Board, End } from '../../board.ts';
import type { Rules } from '../../rules.ts';
import type { Tile } from '../../tile.ts';
import { doublesFirst } from './doubles-first.ts';
import { equal } from './equal.ts';
import { sevens } from './sevens.ts';

/** Which tiles fit an end. */
export interface Matching {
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
  /** Its author's word that `computer/fast` plays it correctly, which a property test checks. */
  readonly fast: true;
}

export const MATCHINGS = { equal, sevens, 'doubles-first': doublesFirst };

export const matchingOf = ({ matching = 'equal' }: Rules): Matching => MATCHINGS[matching];
