import { monthOf } from '../model/calendar.ts';
import type { Alias } from '../model/stored-seat.ts';
import type { Board } from '../model/tally.ts';
import type { CalendarPeriod, Measure } from '../model/types.ts';

/** A partition's servers that have the bot, so that a login finds those that have removed it. */
export const SERVERS = 'servers';

/** The names of one server's documents and indexes. What expires together shares a prefix. */
export class RecordKeys {
  readonly scopeId: string;
  readonly everything: string;
  readonly server: string;
  readonly unlisted: string;
  readonly hall: string;
  readonly championRole: string;
  /** An index of key prefixes, scored by the time at which their data expires. */
  readonly expiries: string;
  readonly nextExpiry: string;

  constructor(scopeId: string) {
    this.scopeId = scopeId;
    this.everything = `${scopeId}:`;
    this.server = `${scopeId}:server`;
    this.unlisted = `${scopeId}:unlisted`;
    this.hall = `${scopeId}:hall`;
    this.championRole = `${scopeId}:champion-role`;
    this.expiries = `${scopeId}:expiries`;
    this.nextExpiry = `${scopeId}:next-expiry`;
  }

  alias(userId: string): string {
    return `${this.scopeId}:alias:${userId}`;
  }

  person(alias: Alias): string {
    return `${this.scopeId}:person:${alias}`;
  }

  summary(id: string): string {
    return `${this.scopeId}:summary:${id}`;
  }

  detail(id: string): string {
    return `${this.scopeId}:detail:${id}`;
  }

  matches(alias?: Alias): string {
    return alias ? `${this.scopeId}:matches:${alias}` : `${this.scopeId}:matches`;
  }

  day(day: CalendarPeriod): string {
    return `${this.scopeId}:day:${day.name}:`;
  }

  season(season: number): string {
    return `${this.scopeId}:season:${season}:`;
  }

  announcement(season: number): string {
    return `${this.scopeId}:season-announcement:${season}`;
  }

  career(season: number, alias: Alias): string {
    return `${this.season(season)}career:${alias}`;
  }

  pairsOf(season: number, alias: Alias): string {
    return `${this.season(season)}pairs-of:${alias}`;
  }

  period({ season, month }: Board): string {
    return `${this.season(season)}${month?.name ?? 'whole'}:`;
  }

  /** The board for all games of the season or month that has this prefix, if it is one's. */
  boardAt(prefix: string): Board | null {
    const [, season, month] = /^[^:]+:season:(\d+):(?:(\d{4}-\d\d):)?$/.exec(prefix) ?? [];
    if (!season) return null;
    return {
      season: Number(season),
      month: month ? monthOf(Date.parse(month)) : null,
      preset: null,
    };
  }

  board(board: Board): string {
    return `${this.period(board)}${board.preset ?? 'overall'}${board.pairs ? '-pairs' : ''}:`;
  }

  tally(board: Board, alias: Alias): string {
    return `${this.board(board)}tally:${alias}`;
  }

  ranking(board: Board, by: Measure): string {
    return `${this.board(board)}${by}`;
  }
}
