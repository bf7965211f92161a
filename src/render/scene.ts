import type { Character } from '../computer/index.ts';
import type { Board, Rules, ShownEnd, Tile } from '../engine/index.ts';

// What a picture shows: engine data and finished labels. The painter writes no word of its own,
// and shortens any text that does not fit.

/** Best first, such as display name, username, seat label. The first that can be drawn is used. */
export type Names = readonly string[];

/** Stands for a seat's name in a headline, since only the painter knows which name it can draw. */
export const nameSlot = (seat: number): string => `{${seat}}`;

export interface Team {
  /** 0 or 1; it picks the colour and the shape. */
  readonly index: number;
  /** One or two characters, such as "A", drawn in a badge beside the name. */
  readonly label: string;
}

export interface Player {
  readonly names: Names;
  readonly team: Team | null;
  readonly computer: boolean;
  /** A computer without one gets a plain mark. */
  readonly face?: Character;
  /** The match score, such as "45"; empty when none is kept. */
  readonly score: string;
  /** The score counts against its holder. */
  readonly penalty?: boolean;
  /** Where the score is tallied in houses: how many strokes it has, ten to a house. */
  readonly strokes?: number;
  /** In a train game: the letter of this seat's train. */
  readonly train?: string;
  /** In a train game: this seat's train is open to all. */
  readonly marked: boolean;
}

export interface EndScene extends ShownEnd {
  /** The seat to move may not play here. */
  readonly closed: boolean;
  /** Where the ends are added up: its `weight` is shown beside it. */
  readonly counted: boolean;
  /** For each marked move that goes here: whether it is the good one. */
  readonly verdicts?: readonly boolean[];
}

export interface SeatScene extends Player {
  readonly held: number;
  readonly isTurn: boolean;
  /** One note in ever shorter forms, such as "passed on 4, 6" and "✗ 4 6". The first that fits is used. */
  readonly notes: readonly string[];
}

export interface BoardScene {
  /** Its last tile is marked as the last one played. */
  readonly board: Board;
  readonly set: Rules['set'];
  /** Decides only the shape: a line, a tree, feet or rows of trains. */
  readonly branching: Rules['branching'];
  /** Such as "Round 2 · to 100". */
  readonly caption: string;
  /** The name of the Mexican train's row; used only in a train game. */
  readonly mexicanTrain: string;
}

export interface TableScene extends BoardScene {
  readonly ends: readonly EndScene[];
  /** In seat order, which is the order of turns. */
  readonly seats: readonly SeatScene[];
  readonly direction: Rules['direction'];
  /** The label is one word, such as "Boneyard". Null leaves it out. */
  readonly boneyard: { readonly count: number; readonly label: string } | null;
  /** Where ends score, such as "Ends 15"; otherwise empty. */
  readonly endsSum: string;
  /** Shown while no tile lies on the board, such as "Waiting for the first tile". */
  readonly emptyBoard: string;
  /** The greatest height in pixels. The tiles are drawn smaller if they need more. */
  readonly tallest?: number;
}

export interface HeldTile {
  readonly tile: Tile;
  readonly playable: boolean;
  /** Just drawn. */
  readonly fresh: boolean;
}

/** A tile that gets a tick or a cross. */
export interface MarkScene {
  readonly isGood: boolean;
  readonly tile: Tile;
}

export interface UnseenScene {
  /** One word, such as "Unseen". */
  readonly label: string;
  /** By number. */
  readonly counts: readonly number[];
}

/** Pictures whose `table` is equal share the work of painting its felt, so keep it the same for all. */
export interface HandScene {
  readonly table: TableScene;
  /** Whose hand it is. Their card lies at the bottom. */
  readonly seat: number;
  /** In place of the name on that card, such as "You". */
  readonly you?: string;
  /** Whether the tiles that cannot be played are dimmed. */
  readonly dims: boolean;
  /** Takes the place of the table's own. */
  readonly tallest?: number;
  readonly unseen?: UnseenScene;
  /** The reader's own tiles are drawn smaller. */
  readonly shrinksRack?: boolean;
  /** The reader's own tiles are not drawn. */
  readonly hidesRack?: boolean;
  /** Drawn in this order. */
  readonly tiles: readonly HeldTile[];
  /** Above the tiles, such as "Your turn". */
  readonly prompt?: string;
  /** Up to two. */
  readonly marks?: readonly MarkScene[];
}

export interface ShownHand extends Player {
  readonly tiles: readonly Tile[];
  /** Short, such as "23 pips" or "no tiles left". */
  readonly count: string;
  readonly winner: boolean;
  /** In a replay: the seat to move. */
  readonly isTurn?: boolean;
}

/** Every hand face up: a round's or a match's result, or a step of a replay. */
export interface ShowdownScene extends BoardScene {
  /** Such as "{0} wins the round": see `nameSlot`. */
  readonly headline: string;
  /** Such as "¡Capicúa!". It brings a ribbon and confetti. */
  readonly celebration?: string;
  /** In seat order. */
  readonly hands: readonly ShownHand[];
  /** The most that it should take. The board is left out unless the hands leave room for it. */
  readonly height?: number;
  /** The board is shown even if that passes the height, and hands are left out instead. */
  readonly keepsBoard?: boolean;
  /** Empty for a result; a replay shows them. */
  readonly ends: readonly EndScene[];
}

/** A board with nothing around it but, in a train game, the trains' owners. */
export interface FeltScene extends BoardScene {
  readonly ends: readonly EndScene[];
  /** In seat order. */
  readonly players: readonly Player[];
}

/** How to play, in numbered steps: those above a board, one above a hand, and the aim. */
export interface GuideScene {
  readonly steps: {
    readonly board: readonly string[];
    readonly hand: string;
    readonly aim: string;
  };
  readonly table: FeltScene;
  /** Each with the label of an end that it fits, or empty. */
  readonly tiles: readonly { readonly tile: Tile; readonly fits: string }[];
}

export interface SideScene {
  readonly seats: readonly number[];
  /** Such as "105", or "23 pips" where no score is kept. */
  readonly score: string;
  readonly winner: boolean;
  /** Its total after each round. */
  readonly totals: readonly number[];
}

export interface RatedPlayer extends Player {
  readonly rating: { readonly now: number; readonly change: number } | null;
}

/** The end of a match that someone has won. */
export interface VictoryScene {
  /** Such as "{0} wins": see `nameSlot`. */
  readonly headline: string;
  /** Such as "All Fives · To 150". */
  readonly caption: string;
  /** Such as "Came back from 45 points behind". */
  readonly moment: string;
  /** In seat order. */
  readonly players: readonly RatedPlayer[];
  /** Best first. */
  readonly sides: readonly SideScene[];
  /** The most that it should take. The graph or board is left out unless there is room for it. */
  readonly height?: number;
  /** The heading of the graph of the sides' totals; empty for no graph. */
  readonly graphLabel: string;
  /** The last board, for a match too short for a graph. */
  readonly table: FeltScene | null;
}
