import type { Span } from '../records/calendar.ts';
import type { Alias } from '../records/storage.ts';
import type { Board } from '../records/tally.ts';
import type { Measure } from '../records/types.ts';

/** A partition's servers, by when each is next swept. */
export const SERVERS = 'servers';

/** The names of one server's documents and indexes. What expires together shares a prefix. */
export class RecordKeys {
  readonly guildId: string;
  readonly everything: string;
  readonly server: string;
  /** Prefixes, by when all under them may be deleted. */
  readonly expiries: string;

  constructor(guildId: string) {
    this.guildId = guildId;
    this.everything = `${guildId}:`;
    this.server = `${guildId}:server`;
    this.expiries = `${guildId}:expiries`;
  }

  alias(userId: string): string {
    return `${this.guildId}:alias:${userId}`;
  }

  person(alias: Alias): string {
    return `${this.guildId}:person:${alias}`;
  }

  summary(id: string): string {
    return `${this.guildId}:summary:${id}`;
  }

  detail(id: string): string {
    return `${this.guildId}:detail:${id}`;
  }

  matches(alias?: Alias): string {
    return alias ? `${this.guildId}:matches:${alias}` : `${this.guildId}:matches`;
  }

  day(day: Span): string {
    return `${this.guildId}:day:${day.name}:`;
  }

  season(season: number): string {
    return `${this.guildId}:season:${season}:`;
  }

  career(season: number, alias: Alias): string {
    return `${this.season(season)}career:${alias}`;
  }

  period({ season, month }: Board): string {
    return `${this.season(season)}${month?.name ?? 'whole'}:`;
  }

  tally(board: Board, alias: Alias): string {
    return `${this.period(board)}${board.preset ?? 'overall'}:tally:${alias}`;
  }

  ranking(board: Board, by: Measure): string {
    return `${this.period(board)}${board.preset ?? 'overall'}:${by}`;
  }
}
