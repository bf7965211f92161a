import { type Board, firstTile } from './board.ts';
import type { Play, Train } from './move.ts';
import { layoutOf } from './parts/layout.ts';
import { roundDouble } from './parts/lead.ts';
import type { RuleName } from './rules/index.ts';
import type { Rules } from './rules.ts';
import type { Tile } from './tile.ts';

export type Hands = readonly (readonly Tile[])[];

export interface Deal {
  readonly hands: Hands;
  /** In draw order. */
  readonly boneyard: readonly Tile[];
  readonly starter: number;
}

type LeadReason =
  /** Each draw lists the pips that every seat drew; null for a seat already beaten. */
  | { readonly by: 'lot'; readonly draws: readonly (readonly (number | null)[])[] }
  | { readonly by: 'highest-double'; readonly redeals: number }
  | { readonly by: 'round-double' | 'winner' | 'rotate' };

/** Why the starter leads. `misdeals` counts the deals redone because a rule found a hand unfair. */
export type Lead = LeadReason & { readonly misdeals?: number };

/** What a tile scored at once. `bust`: it would have passed an exact target, so it scored nothing. */
export interface Count {
  readonly sum: number;
  readonly points: number;
  readonly bust: boolean;
  /** The rule that withheld its points, or the name of its score: a key of `words.scoreCalls`. */
  readonly call?: string;
}

/** Points for a seat's side. */
export interface Gain {
  readonly seat: number;
  readonly points: number;
}

/** Points that a rule gave. */
export interface Bonus {
  readonly rule: RuleName;
  readonly points: number;
}

/** A move as the whole table saw it. A draw names no tile. */
export type Action = { readonly seat: number } & (
  | (Play & Count & { readonly train: Train | null })
  | { readonly kind: 'draw' }
  | {
      readonly kind: 'pass';
      /** The numbers that were open to the seat; none if it passed by choice. */
      readonly lacking: readonly number[];
      /** The rule that let it pass by choice. */
      readonly by?: RuleName;
      /** One of 0 points was earned, but a rule made it void. */
      readonly bonuses?: readonly (Bonus & Gain)[];
    }
);

/** A tile that went out, and the numbers at the ends before it. */
export interface LastTile {
  readonly tile: Tile;
  readonly ends: readonly number[];
  /** No other unplayed tile fitted any of them. */
  readonly sole?: boolean;
}

/** How a round ended, before it is scored. */
export interface RoundEnding {
  /** `target`: points scored in mid-round won the match. */
  readonly end: 'domino' | 'blocked' | 'target';
  /** The seat that went out, or the winners' lightest hand in a block; null for a tie. */
  readonly finisher: number | null;
  /** Seats; empty for a tie. */
  readonly winners: readonly number[];
  readonly last?: LastTile;
  /** The tiles left over. They stop being secret when the round ends. */
  readonly hands: Hands;
  /** What each hand counts. */
  readonly pips: readonly number[];
}

export interface RoundResult extends RoundEnding {
  /** The winners' award, bonuses included. */
  readonly points: number;
  readonly bonuses: readonly Bonus[];
  /** How many rounds running were tied just before this one. */
  readonly ties?: number;
  /** The rule that withheld the award. */
  readonly withheld?: RuleName;
  /** For a block: what each side was judged on, and whose hand that was if only some counted. */
  readonly weighed: readonly {
    readonly pips: number;
    readonly tiles: number;
    readonly seat?: number;
  }[];
  /** Six-love: the side on zero won, so the score starts again. */
  readonly reset: boolean;
}

/** All of a round that lies open on the table. */
export interface OpenState {
  readonly number: number;
  readonly starter: number;
  readonly lead: Lead;
  /** How many rounds running were tied just before this one. */
  readonly ties?: number;
  /** The match's time is up: it ends with the first round that leaves one side ahead. */
  readonly overtime?: true;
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

/** What decides where a seat may play. */
export type Position = Pick<OpenState, 'board' | 'again' | 'marked' | 'history' | 'lead'>;

export interface Round extends OpenState {
  readonly hands: Hands;
  readonly boneyard: readonly Tile[];
  /** By seat: the tiles drawn in its latest turn, until it plays. */
  readonly fresh: Hands;
  /** The tile that must lead, if any. */
  readonly opening: Tile | null;
}

/** All that a deal needs of the round before it, so that a replay can deal any round directly. */
export interface LastRound
  extends Pick<Round, 'number' | 'scores' | 'starter' | 'hands' | 'ties' | 'overtime'> {
  readonly result: Pick<RoundResult, 'finisher' | 'end' | 'reset'> | null;
}

/** The points that a move scored at once. */
export function gainsOf(action: Action): readonly Gain[] {
  if (action.kind === 'pass') return action.bonuses ?? [];
  return action.kind === 'play' && action.points > 0 ? [action] : [];
}

/** The tile that lies on the table before the deal, if any. */
export const centreOf = (rules: Rules, round: number): Tile | null =>
  layoutOf(rules).hasTrains ? roundDouble(rules, round) : null;

export function openRound(
  rules: Rules,
  deal: Deal,
  start: Pick<Round, 'number' | 'lead' | 'opening' | 'scores' | 'ties' | 'overtime'>,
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
