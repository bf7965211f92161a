import type { Finished } from '../../table/model/finished.ts';
import type { MatchSummary } from '../../table/model/record.ts';
import type { Person, TableRef } from '../../table/model/table.ts';
import type { Career } from './career.ts';
import type { ChampionRole } from './champion-role.ts';
import type { PastBoard } from './hall.ts';
import type { PairsOf } from './pairs.ts';
import type { SeasonAnnouncement } from './season-end.ts';
import type { Alias, StoredSeat } from './stored-seat.ts';
import type { Board, Tally } from './tally.ts';
import type { CalendarPeriod, Measure } from './types.ts';

export interface Player {
  readonly alias: Alias;
  readonly person: Person;
}

/** Where the bot posts unasked. */
export interface Audience {
  readonly channelId: string;
  /** The server's own when the channel was chosen. */
  readonly locale: string;
}

export interface Monthly extends Audience {
  /** When the season under way ends. */
  readonly endsAt: number;
  /** The latest announcement was refused, or never confirmed. */
  readonly missed?: true;
}

/** A scope's one job that deletes what has expired, and finally the scope itself. */
export const EXPIRE_DATA = 'expire-data';

export interface Server {
  readonly season: number;
  /** When the bot left, or the scope was last used without it. Null while it has the bot. */
  readonly removedAt: number | null;
  /** Its data is being deleted, and that can no longer be called off. */
  readonly purging: boolean;
  /** Set while seasons end by themselves. */
  readonly monthly?: Monthly;
}

export const NEW_SERVER: Server = { season: 1, removedAt: null, purging: false };

export interface StoredSummary extends Omit<MatchSummary, 'players'> {
  readonly seats: readonly StoredSeat[];
}

/** What a match added to one board. */
export interface BoardChanges {
  readonly board: Board;
  readonly changes: readonly (readonly [Alias, Tally])[];
}

/** The large parts of a match, stored apart so that lists need not read them. */
export interface MatchDetail extends Pick<Finished, 'seed' | 'sheet' | 'log' | 'autoMoves'> {
  /** The changes on each board, kept so that voiding can subtract them. */
  readonly postings: readonly BoardChanges[];
  /** For each player for whom it counted, the match's number in their career. */
  readonly careers: readonly (readonly [Alias, number])[];
}

/** The rated wins of each side of one line-up on one day. */
export type DayWins = Readonly<Record<string, number>>;

/** One server's records within a transaction. Batch lookups keep order, with null for a miss. */
export interface RecordTransaction {
  server(): Promise<Server>;
  /** Also schedules or calls off the scope's purge. */
  saveServer(server: Server): void;
  /** Marks the season's boards and careers for deletion. */
  closeSeason(season: number, endedAt: number): void;

  /** Sets when one of the server's jobs is due. Null removes it. */
  schedule(kind: string, id: string, dueAt: number | null): void;
  announcement(season: number): Promise<SeasonAnnouncement | null>;
  saveAnnouncement(season: number, announcement: SeasonAnnouncement | null): void;
  championRole(): Promise<ChampionRole | null>;
  saveChampionRole(role: ChampionRole): void;

  /** Use `pastBoards`, which brings it up to date. */
  hall(): Promise<PastBoard[]>;
  saveHall(boards: readonly PastBoard[]): void;
  /** Marks a board that has left the hall for deletion. */
  dropBoard(board: Board): void;

  /** Takes a result off the queue. Null if it is gone already. Throws if it is damaged. */
  takeResult(id: string): Promise<Finished | null>;

  aliases(userIds: readonly string[]): Promise<(Alias | null)[]>;
  people(aliases: readonly Alias[]): Promise<(Person | null)[]>;
  savePlayer(player: Player): void;
  /** Deletes the player's identity and their index of matches. */
  removePlayer(userId: string, alias: Alias): void;

  summaries(ids: readonly string[]): Promise<(StoredSummary | null)[]>;
  detail(id: string): Promise<MatchDetail | null>;
  /** Also lists it for the server and for each of its players. */
  addMatch(summary: StoredSummary, detail: MatchDetail): void;
  saveSummary(summary: StoredSummary): void;

  tallies(board: Board, aliases: readonly Alias[]): Promise<(Tally | null)[]>;
  /** Also updates the board's rankings. A null tally, or an unlisted player, is left out of them. */
  saveTally(board: Board, alias: Alias, tally: Tally | null, listed?: boolean): void;

  /** The players whom a moderator has taken off the leaderboards. */
  unlisted(): Promise<Alias[]>;
  saveUnlisted(aliases: readonly Alias[]): void;

  careers(season: number, aliases: readonly Alias[]): Promise<(Career | null)[]>;
  saveCareer(season: number, alias: Alias, career: Career | null): void;

  pairsOf(season: number, alias: Alias): Promise<PairsOf>;
  savePairsOf(season: number, alias: Alias, pairs: PairsOf): void;

  dayWins(day: CalendarPeriod, lineUp: string): Promise<DayWins>;
  saveDayWins(day: CalendarPeriod, lineUp: string, wins: DayWins): void;
}

/** Members in order of score, highest first. */
export interface Ranking {
  count(): Promise<number>;
  countAbove(score: number): Promise<number>;
  slice(offset: number, limit: number): Promise<string[]>;
}

export type QueuedResult = TableRef & { readonly endedAt: number };

export interface RecordStore {
  /**
   * Saves all that `work` changes in one atomic write. It runs again if what it read has changed,
   * even by its own write when the reply was lost.
   */
  open<Answer>(scopeId: string, work: (tx: RecordTransaction) => Promise<Answer>): Promise<Answer>;
  /** The oldest few results that wait to be applied. */
  queued(scopeId: string): Promise<QueuedResult[]>;
  /** Takes a result out of the queue's order, and leaves it to its job until it expires. */
  skipResult(result: QueuedResult): Promise<void>;
  /** Removes a user from the results that were skipped. */
  forgetInSkipped(scopeId: string, userId: string): Promise<void>;
  /** Aliases by `scoreOf` their tallies. */
  ranking(scopeId: string, board: Board, by: Measure): Ranking;
  /** The ids of the server's matches, or of one player's, by the time at which they ended. */
  matches(scopeId: string, alias?: Alias): Ranking;

  /** Every scope that is stored as having the bot. */
  serversWithBot(): AsyncIterable<string>;
  /** The closed seasons, and the months, that are yet to be cleared, with when each ends. */
  unswept(scopeId: string): Promise<PastBoard[]>;
  /**
   * Deletes old matches, and days, months and seasons that are over, except the boards that `spared`
   * gives once it is known which are over. Some may be left.
   */
  expire(scopeId: string, now: number, spared: () => Promise<readonly Board[]>): Promise<void>;
  /** Deletes everything of a `purging` server, its settings too. Some of it may be left. */
  purge(scopeId: string): Promise<void>;
  /** Moves the `EXPIRE_DATA` job to the next expiry of what is still stored, or removes it. */
  planExpiry(scopeId: string): Promise<void>;
}
