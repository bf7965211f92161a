import type { Page } from '../../base/paging.ts';
import type { PresetName } from '../../engine/index.ts';
import type { MatchSummary, Person } from '../../table/model/index.ts';
import type { Lifetime } from './lifetime.ts';

export const PAGE_SIZE = 5;
/** Each match has a row of buttons, and the fifth and last row turns the page. */
export const HISTORY_PAGE_SIZE = 3;
/** The most matches, or players, that one search reads. */
export const SEARCH_DEPTH = 5000;
/** The most players that a server can take off its leaderboards. */
export const MAX_UNLISTED = 1000;
export const HISTORY_DAYS = 90;
/** How long a server's data outlasts the bot's removal from it. */
export const REMOVAL_DAYS = 30;
/** A rating is provisional until it rests on this many games. */
export const PROVISIONAL_GAMES = 5;
/** Once a side has won this often in a day, games between the same sides are unrated. */
export const REPEAT_WINS = 10;
export const GRAPH_POINTS = 100;

/** A day or a month, in its scope's time zone. */
export interface CalendarPeriod {
  readonly name: string;
  readonly endsAt: number;
}

export const PERIODS = ['all', 'month'] as const;
export type Period = (typeof PERIODS)[number];

export const MEASURES = ['rating', 'wins', 'computer-wins'] as const;
export type Measure = (typeof MEASURES)[number];

export interface BoardQuery {
  /** Unset: all games together. */
  readonly preset?: PresetName | undefined;
  /** `all` is the whole season. Each month, like each preset, has ratings of its own. */
  readonly period: Period;
  readonly by: Measure;
  /** From 1. */
  readonly page: number;
}

/** A player's figures on one board. `games` and `wins` count the games for which `isScored`. */
export interface Figures {
  /** Null for someone who has only played with computers. */
  readonly rating: number | null;
  readonly provisional: boolean;
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  readonly ties: number;
  readonly computerGames: number;
  readonly computerWins: number;
}

export interface BoardRow extends Figures {
  /** From 1. Equals share a rank. */
  readonly rank: number;
  readonly person: Person;
}

export interface Leaderboard extends Page<BoardRow> {
  readonly season: number;
  /** Null for the whole season. */
  readonly month: CalendarPeriod | null;
  /** Null when the asker is not on this board. */
  readonly own: BoardRow | null;
  /** The asker would be on it, had they played lately. */
  readonly isAskerAway: boolean;
}

export type Score = readonly [games: number, wins: number, losses: number];

/** A row of a board of pairs, or of a past board. */
export interface RankedRow extends Figures {
  /** From 1. Equals share a rank. */
  readonly rank: number;
  /** One player, or a pair. Null for someone who has been forgotten. */
  readonly people: readonly (Person | null)[];
}

export type PairQuery = Omit<BoardQuery, 'by'>;

export interface PairBoard extends Page<RankedRow>, Pick<Leaderboard, 'season' | 'month'> {
  /** The best of the asker's pairs. */
  readonly own: RankedRow | null;
}

/** Two players' games with each other. Scores are from the first one's point of view. */
export interface HeadToHead {
  readonly season: number;
  readonly figures: readonly Figures[];
  readonly thisSeason: Score;
  /** In the matches that are still on record, whatever their season. */
  readonly lately: Score;
  /** As partners, this season. */
  readonly together: Score;
  /** Their latest games against each other, newest first. */
  readonly meetings: readonly MatchSummary[];
}

/** Games with a partner, or against a rival, from the player's own point of view. */
export interface Pairing {
  readonly person: Person;
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
}

/** A player's season over all presets. */
export interface Stats extends Figures {
  readonly person: Person;
  readonly season: number;
  /** A moderator has taken them off the leaderboards. */
  readonly unlisted: boolean;
  /** They have finished no match in `HISTORY_DAYS`, and are off the rating boards. */
  readonly away: boolean;
  /** By rating; null without a rated game, and when unlisted or away. */
  readonly rank: number | null;
  /** Wins in a row. */
  readonly streak: number;
  readonly bestStreak: number;
  /** Oldest first: the rating before the latest rated games, then after each. Empty without any. */
  readonly series: readonly number[];
  /** With whom they won most. */
  readonly partner: Pairing | null;
  /** Whom they faced most. */
  readonly rival: Pairing | null;
}

/** All that a player's card shows. */
export interface Profile
  extends Pick<Stats, 'person' | 'season' | 'unlisted'>,
    Pick<Lifetime, 'feats' | 'reviewed'> {
  readonly lifetime: Figures;
  /** Null without a game that counted this season. */
  readonly thisSeason: Stats | null;
}

/** The matches of a span of time. */
export interface WinsInSpan {
  readonly matches: number;
  /** Most wins first, without those who are unlisted or forgotten. */
  readonly winners: readonly { readonly person: Person; readonly wins: number }[];
}

/** `not-counted`: the match changed nobody's figures. `past-season`: no board of its season is kept. */
export interface VoidRefusal {
  readonly reason: 'not-found' | 'already-void' | 'not-counted' | 'past-season';
}

/** `unchanged`: the player was already listed, or already unlisted. */
export interface ListingRefusal {
  readonly reason: 'unknown-player' | 'unchanged' | 'too-many';
}

/** Finds at most `limit` items that `accepts`. */
export interface Search<Item> {
  readonly accepts: (item: Item) => boolean;
  readonly limit: number;
}
