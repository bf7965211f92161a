import type { End } from '../board.ts';
import type { Move } from '../move.ts';
import type { Gain, Hands, LastTile, OpenState, Position, Round } from '../round.ts';
import type { Tile } from '../tile.ts';

/** The points at which a rule can change a round, in the order in which they come. */
export interface Effects {
  /** A tile that is taken out of the set. */
  readonly leavesOut?: Tile;
  /** Whether to deal again. */
  misdealt?(hands: Hands): boolean;
  /** Replaces the ends that the layout has opened to a seat, choosing from `all`. */
  ends?(
    open: readonly End[],
    all: readonly End[],
    position: Position,
    seat: number,
  ): readonly End[];
  /** Whether a seat may end its turn by choice. It then draws nothing, and is not stuck. */
  mayPass?(position: Position, seat: number): boolean;
  /** Adds to or removes from the legal moves. */
  moves?(moves: Move[], round: Round): Move[];
  /** The bonuses or fines for a pass that is about to be made. */
  onPass?(round: Round): readonly Gain[];
  /** Changes whose turn it is, before the engine looks for the end of the round. */
  afterMove?(after: Round, before: Round): Round;
  /** Whether play goes on for now, even if someone is out. */
  delaysEnd?(round: Round): boolean;
  /** The bonus for going out with this tile. */
  onOut?(last: LastTile): number;
  /** What a seat really gets of points that it is about to score. */
  adjust?(gain: Gain, source: 'tile' | 'pass' | 'award', state: OpenState): number;
  /** Whether a side's win takes every score back to nothing. */
  resets?(scores: readonly number[], side: number): boolean;
  /** Its author's word that `computer/fast` implements these effects, or is not affected by them. */
  readonly fast: true;
}
