import type { Entry } from '../../platform/store/index.ts';
import type { Alias, StoredSummary } from '../model/stored.ts';
import type { Board } from '../model/tally.ts';
import type { CalendarPeriod, Measure } from '../model/types.ts';

/** A partition's servers that have the bot, so that a login finds those that have removed it. */
export const SERVERS = 'servers';

// What expires together shares a prefix, which follows the scope's id in a key.

export const dayPrefix = (day: CalendarPeriod): string => `day:${day.name}:`;

export const seasonPrefix = (season: number): string => `season:${season}:`;

/** The season of a key that begins with a scope's id and a `seasonPrefix`. */
export const seasonAt = (key: string): number => Number(key.split(':')[2]);

export const periodPrefix = ({ season, month }: Board): string =>
  `${seasonPrefix(season)}${month?.name ?? 'whole'}:`;

export const boardPrefix = (board: Board): string =>
  `${periodPrefix(board)}${board.preset ?? 'overall'}${board.pairs ? '-pairs' : ''}:`;

/** The board for all games of the season or month that an entry of `expiriesIndex` names, if any. */
export function boardAt({ member, score }: Entry): Board | null {
  const [, season, month] = /^[^:]+:season:(\d+):(?:(\d{4}-\d\d):)?$/.exec(member) ?? [];
  if (!season) return null;
  return {
    season: Number(season),
    month: month ? { name: month, endsAt: score } : null,
    preset: null,
  };
}

/** It holds the bare alias, not JSON. */
export const aliasKey = (scopeId: string, userId: string): string => `${scopeId}:alias:${userId}`;

/** Prefixes, each with its scope's id, scored by the time at which their data expires. */
export const expiriesIndex = (scopeId: string): string => `${scopeId}:expiries`;

/** The ids of a scope's matches, or of one player's, scored by the time at which they ended. */
export const matchesIndex = (scopeId: string, alias?: Alias): string =>
  alias ? `${scopeId}:matches:${alias}` : `${scopeId}:matches`;

/** The indexes that list this match: the scope's and each player's. */
export const indexesOfMatch = (scopeId: string, { seats }: StoredSummary): string[] => [
  matchesIndex(scopeId),
  ...seats.flatMap(({ alias }) => (alias ? matchesIndex(scopeId, alias) : [])),
];

/** Aliases, scored by `scoreOf` their tallies. */
export const rankingIndex = (scopeId: string, board: Board, by: Measure): string =>
  `${scopeId}:${boardPrefix(board)}${by}`;
