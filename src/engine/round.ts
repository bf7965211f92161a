import { type Board, firstTile } from './board.ts';
import type { Play, Train } from './move.ts';
import type { Rules } from './rules.ts';
import { makeTile, type Tile } from './tile.ts';

export type Hands = readonly (readonly Tile[])[];

export interface Deal {
  readonly hands: Hands;
  /** In draw order. */
  readonly boneyard: readonly Tile[];
  readonly starter: number;
}

/** Why the starter leads. */
export type Lead =
  /** Each draw lists the pips that every seat drew; null for a seat already beaten. */
  | { readonly by: 'lot'; readonly draws: readonly (readonly (number | null)[])[] }
  | { readonly by: 'highest-double'; readonly redeals: number }
  | { readonly by: 'round-double' | 'winner' | 'rotate' };

/** What a tile scored at once. `bust`: it would have passed an exact target, so it scored nothing. */
export interface Count {
  readonly sum: number;
  readonly points: number;
  readonly bust: boolean;
}

/** A move as the whole table saw it. A draw names no tile. */
export type Action = { readonly seat: number } & (
  | (Play & Count & { readonly train: Train | null })
  | { readonly kind: 'draw' }
  /** `lacking`: the numbers that were open to the seat. `bonus` goes to the next seat's side. */
  | { readonly kind: 'pass'; readonly lacking: readonly number[]; readonly bonus: number }
);

export interface RoundResult {
  /** `target`: points scored in mid-round won the match. */
  readonly end: 'domino' | 'blocked' | 'target';
  /** The seat that went out, or the winners' lightest hand in a block; null for a tie. */
  readonly finisher: number | null;
  /** Seats; empty for a tie. */
  readonly winners: readonly number[];
  /** The winners' award, capicúa included. */
  readonly points: number;
  readonly capicua: number;
  /** The tiles left over. They stop being secret when the round ends. */
  readonly hands: Hands;
  /** What each hand counts. */
  readonly pips: readonly number[];
  /** For a block: what each side was judged on. */
  readonly weighed: readonly { readonly pips: number; readonly tiles: number }[];
  /** Six-love: the side on zero won, so the score starts again. */
  readonly reset: boolean;
}

/** All of a round that lies open on the table. */
export interface OpenState {
  readonly number: number;
  readonly starter: number;
  readonly lead: Lead;
  readonly board: Board;
  readonly turn: number;
  /** Tiles drawn so far for the tile now to be played. */
  readonly draws: number;
  /** The seat to move has just laid a double on a train, and owes a further tile. */
  readonly again: boolean;
  /** The seats whose trains are open to all. */
  readonly marked: readonly number[];
  /** The match score by side, as it stands now. */
  readonly scores: readonly number[];
  readonly history: readonly Action[];
  readonly result: RoundResult | null;
}

export interface Round extends OpenState {
  readonly hands: Hands;
  readonly boneyard: readonly Tile[];
  /** By seat: the tiles drawn in its latest turn, until it plays. */
  readonly fresh: Hands;
  /** The tile that must lead, if any. */
  readonly opening: Tile | null;
}

/** The double that a round of a train or foot game is built on. */
export const roundDouble = (rules: Rules, round: number): Tile =>
  makeTile(rules.set + 1 - round, rules.set + 1 - round);

/** The tile that lies on the table before the deal, if any. */
export const centreOf = (rules: Rules, round: number): Tile | null =>
  rules.branching === 'trains' ? roundDouble(rules, round) : null;

export function openRound(
  rules: Rules,
  deal: Deal,
  start: Pick<Round, 'number' | 'lead' | 'opening' | 'scores'>,
): Round {
  const centre = centreOf(rules, start.number);
  return {
    ...start,
    ...deal,
    board: centre ? [firstTile(centre)] : [],
    turn: deal.starter,
    draws: 0,
    again: false,
    marked: [],
    fresh: deal.hands.map(() => []),
    history: [],
    result: null,
  };
}
