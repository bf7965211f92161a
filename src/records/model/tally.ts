import type { PresetName } from '../../engine/index.ts';
import { type Skill, shownRating } from './rating.ts';
import type { Alias } from './stored.ts';
import { type CalendarPeriod, type Figures, type Measure, PROVISIONAL_GAMES } from './types.ts';

/** A set of games that is ranked by itself. Null stands for the whole season, or all presets. */
export interface Board {
  readonly season: number;
  readonly month: CalendarPeriod | null;
  readonly preset: PresetName | null;
  /** It ranks pairs instead of players. */
  readonly pairs?: true;
}

/** The board for all games of a season or month that is over. Expiry spares it. */
export interface PastBoard extends Board {
  readonly endedAt: number;
}

export const isSamePeriod = (a: Board, b: Board): boolean =>
  a.season === b.season && a.month?.name === b.month?.name;

export const overall = (season: number): Board => ({ season, month: null, preset: null });

/** The boards on which a game of one of these presets counts in this month, the overall one first. */
export const boardsOf = (
  season: number,
  current: CalendarPeriod,
  presets: readonly PresetName[],
): Board[] =>
  [null, current].flatMap((month) =>
    [null, ...presets].map((preset) => ({ season, month, preset })),
  );

/** The name under which a player or a pair is on a board. */
export const entrantOf = (aliases: readonly Alias[]): string => aliases.toSorted().join('+');

export const membersOf = (entrant: string): Alias[] => entrant.split('+');

export const isListed = (entrant: string, unlisted: readonly Alias[]): boolean =>
  !membersOf(entrant).some((alias) => unlisted.includes(alias));

/**
 * A player's figures on a board, or what one match adds to them. The figures are whole numbers that
 * start at zero, so a match can be taken back exactly, whatever was played since.
 */
export interface Tally extends Skill {
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  readonly computerGames: number;
  readonly computerWins: number;
  /** The player, or one of the pair, has not played for months, and is not ranked by rating. */
  readonly away?: true | undefined;
}

export const EMPTY_TALLY: Tally = {
  strength: 0,
  certainty: 0,
  games: 0,
  wins: 0,
  losses: 0,
  computerGames: 0,
  computerWins: 0,
};

/** 1 to add a match, -1 to void it. */
export type Sign = 1 | -1;

/** Null when the result counts no games. */
export function addTally(tally: Tally, change: Tally, sign: Sign): Tally | null {
  const total = { ...tally };
  for (const key of Object.keys(EMPTY_TALLY) as Exclude<keyof Tally, 'away'>[]) {
    total[key] = tally[key] + sign * change[key];
  }
  return total.games + total.computerGames > 0 ? total : null;
}

export function figuresOf(tally: Tally): Figures {
  const { games, wins, losses, computerGames, computerWins } = tally;
  return {
    rating: games > 0 ? shownRating(tally) : null,
    provisional: games < PROVISIONAL_GAMES,
    games,
    wins,
    losses,
    ties: games - wins - losses,
    computerGames,
    computerWins,
  };
}

/** Larger than any count, so that a score's first term outweighs its second. */
const TIER = 2 ** 24;
/** Keeps the score of a rating below zero positive. */
const RATING_OFFSET = 10_000;

/** Higher is better. Null: the player is not in this ranking. */
export function scoreOf(tally: Tally, by: Measure): number | null {
  const { rating } = figuresOf(tally);
  switch (by) {
    case 'rating':
      return rating === null || tally.away ? null : (RATING_OFFSET + rating) * TIER + tally.wins;
    case 'wins':
      return rating === null ? null : (tally.wins + 1) * TIER - tally.games;
    case 'computer-wins':
      return tally.computerGames > 0 ? tally.computerWins : null;
  }
}
