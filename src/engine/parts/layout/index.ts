import type { Board, End, Laid } from '../../board.ts';
import type { Position } from '../../round.ts';
import type { Rules } from '../../rules.ts';
import { cross } from './cross.ts';
import { feet } from './feet.ts';
import { trains } from './trains.ts';
import { allDoubles, firstDouble, inLine, line } from './tree.ts';

/** A plain or in-line double takes two neighbours, and a spinner or a foot four. */
export type DoubleShape = 'plain' | 'in-line' | 'spinner' | 'foot';

/** How the board grows, and who may play where. */
export interface Layout {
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
