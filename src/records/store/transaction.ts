import { isDeepStrictEqual } from 'node:util';
import type { Person } from '../../base/person.ts';
import { partitionOf } from '../../base/scope.ts';
import type { Zone } from '../../base/time-zone.ts';
import type { Database, Scoped, Transaction } from '../../platform/store/index.ts';
import { inScope, skipDamaged } from '../../platform/store/index.ts';
import { readSettings } from '../../table/store/index.ts';
import { matchExpiry, monthNamed, monthOf } from '../model/calendar.ts';
import type { Form } from '../model/form.ts';
import type {
  Alias,
  DayWins,
  MatchDetail,
  PairsOf,
  Player,
  Server,
  StoredSummary,
} from '../model/stored.ts';
import { NEW_SERVER } from '../model/stored.ts';
import type { Board, PastBoard, Tally } from '../model/tally.ts';
import { scoreOf } from '../model/tally.ts';
import type { CalendarPeriod, Measure } from '../model/types.ts';
import { MEASURES } from '../model/types.ts';
import {
  DAY_WINS,
  DETAIL,
  FORM,
  PAIRS_OF,
  PAST_BOARDS,
  PERSON,
  SERVER,
  SUMMARY,
  TALLY,
  UNLISTED,
} from './documents.ts';
import { scheduleExpiry } from './expiry-job.ts';
import {
  aliasKey,
  boardAt,
  boardPrefix,
  dayPrefix,
  expiriesIndex,
  indexesOfMatch,
  matchesIndex,
  periodPrefix,
  rankingIndex,
  SERVERS,
  seasonAt,
  seasonPrefix,
} from './keys.ts';
import { Ranking } from './ranking.ts';

/** Far more days, months and seasons than can wait to be cleared. */
const MAX_UNSWEPT = 1000;

/** One scope's records within a transaction. Batch lookups keep order, with null for a miss. */
export class RecordTransaction {
  readonly scopeId: string;
  /** For other documents that must change in the same write. */
  readonly raw: Transaction;
  readonly #database: Database;
  readonly #scope: Scoped;
  /** When the things that this transaction stores expire. */
  readonly #expiries: number[] = [];

  private constructor(database: Database, scopeId: string, raw: Transaction) {
    this.scopeId = scopeId;
    this.raw = raw;
    this.#database = database;
    this.#scope = { scopeId };
  }

  /** Runs `work` as `inScope` does, and in the same write owes the deletion of whatever it stores. */
  static run<Answer>(
    database: Database,
    scopeId: string,
    work: (tx: RecordTransaction) => Promise<Answer>,
  ): Promise<Answer> {
    return inScope(database, scopeId, async (raw) => {
      const tx = new RecordTransaction(database, scopeId, raw);
      const answer = await work(tx);
      if (tx.#expiries.length > 0)
        await scheduleExpiry(raw, scopeId, (at) => Math.min(at, ...tx.#expiries));
      return answer;
    });
  }

  async server(): Promise<Server> {
    const stored = await SERVER.read(this.raw, this.#scope).catch((error: unknown) => {
      skipDamaged(error);
      this.raw.report?.(error as Error);
      return this.#replaceServer();
    });
    return stored ?? NEW_SERVER;
  }

  /**
   * Replaces a damaged server. Its season is the latest that has records, unless that one is closed.
   * It counts as having the bot until a login or a use finds otherwise.
   */
  async #replaceServer(): Promise<Server> {
    const { scopeId } = this;
    const past = [...(await this.unswept()), ...((await PAST_BOARDS.read(this.raw, this)) ?? [])];
    let season = Math.max(1, ...past.map((board) => board.season + (board.month ? 0 : 1)));
    for await (const item of this.#database.scan(partitionOf(scopeId), `${scopeId}:season:`))
      if (item.kind === 'put') season = Math.max(season, seasonAt(item.key));
    const server = { ...NEW_SERVER, season };
    this.#writeServer(server);
    return server;
  }

  /** Also schedules or calls off the scope's purge. */
  async saveServer(server: Server): Promise<void> {
    if (!isDeepStrictEqual(server, await SERVER.read(this.raw, this.#scope)))
      this.#writeServer(server);
  }

  #writeServer(server: Server): void {
    SERVER.write(this.raw, this.#scope, server);
    if (server.removedAt === null) this.raw.rank(SERVERS, this.scopeId, 0);
    else this.raw.unrank(SERVERS, this.scopeId);
    // No record expires, but the purge may have moved.
    this.#expiries.push(Infinity);
  }

  async zone(): Promise<Zone> {
    return (await readSettings(this.raw, this.#scope)).zone;
  }

  async monthAt(time: number): Promise<CalendarPeriod> {
    const [zone, { earliestMonth = '' }] = await Promise.all([this.zone(), this.server()]);
    const month = monthOf(time, zone);
    return month.name < earliestMonth ? monthNamed(earliestMonth, zone) : month;
  }

  /** Marks a month's boards for deletion at its end. */
  expireMonth(board: Board): void {
    if (board.month) this.#expireAt(board.month.endsAt, periodPrefix(board));
  }

  /** Starts the next season, and marks the boards and forms of this one for deletion. */
  async closeSeason(endedAt: number): Promise<void> {
    const server = await this.server();
    this.#expireAt(endedAt, seasonPrefix(server.season));
    await this.saveServer({ ...server, season: server.season + 1 });
  }

  /** The closed seasons, and the months, that are yet to be cleared, with when each ends. */
  async unswept(): Promise<PastBoard[]> {
    const { scopeId } = this;
    const entries = await this.#database.range(partitionOf(scopeId), expiriesIndex(scopeId), {
      limit: MAX_UNSWEPT,
    });
    return entries.flatMap((entry) => {
      const board = boardAt(entry);
      return board ? [{ ...board, endedAt: entry.score }] : [];
    });
  }

  /** Marks a past board for deletion. */
  dropBoard(board: Board): void {
    this.#expireAt(0, boardPrefix(board));
  }

  aliases(userIds: readonly string[]): Promise<(Alias | null)[]> {
    return this.raw.getMany(userIds.map((userId) => aliasKey(this.scopeId, userId)));
  }

  people(aliases: readonly Alias[]): Promise<(Person | null)[]> {
    return PERSON.readMany(
      this.raw,
      aliases.map((alias) => ({ ...this.#scope, alias })),
    );
  }

  savePlayer({ alias, person }: Player): void {
    this.raw.put(aliasKey(this.scopeId, person.id), alias);
    PERSON.write(this.raw, { ...this.#scope, alias }, person);
  }

  /** Deletes the player's identity and their index of matches. */
  removePlayer(userId: string, alias: Alias): void {
    this.raw.delete(aliasKey(this.scopeId, userId));
    PERSON.write(this.raw, { ...this.#scope, alias }, null);
    this.raw.drop(matchesIndex(this.scopeId, alias));
  }

  matches(alias?: Alias): Ranking {
    return new Ranking(this.#database, this.scopeId, matchesIndex(this.scopeId, alias));
  }

  summaries(ids: readonly string[]): Promise<(StoredSummary | null)[]> {
    return SUMMARY.readMany(
      this.raw,
      ids.map((id) => ({ ...this.#scope, id })),
    );
  }

  detail(id: string): Promise<MatchDetail | null> {
    return DETAIL.read(this.raw, { ...this.#scope, id });
  }

  /** Also lists it for the scope and for each of its players. */
  addMatch(summary: StoredSummary, detail: MatchDetail): void {
    SUMMARY.write(this.raw, summary, summary);
    DETAIL.write(this.raw, summary, detail);
    for (const index of indexesOfMatch(this.scopeId, summary))
      this.raw.rank(index, summary.id, summary.endedAt);
    this.#expiries.push(matchExpiry(summary.endedAt));
  }

  ranking(board: Board, by: Measure): Ranking {
    return new Ranking(this.#database, this.scopeId, rankingIndex(this.scopeId, board, by));
  }

  tallies(board: Board, aliases: readonly Alias[]): Promise<(Tally | null)[]> {
    return TALLY.readMany(
      this.raw,
      aliases.map((alias) => ({ ...this.#scope, board, alias })),
    );
  }

  /** Also updates the board's rankings. A null tally, or an unlisted player, is left out of them. */
  saveTally(board: Board, alias: Alias, tally: Tally | null, listed = true): void {
    TALLY.write(this.raw, { ...this.#scope, board, alias }, tally);
    for (const by of board.pairs ? (['rating'] as const) : MEASURES) {
      const index = rankingIndex(this.scopeId, board, by);
      const score = tally && listed ? scoreOf(tally, by) : null;
      if (score === null) this.raw.unrank(index, alias);
      else this.raw.rank(index, alias, score);
    }
    if (tally) this.expireMonth(board);
  }

  async unlisted(): Promise<readonly Alias[]> {
    return (await UNLISTED.read(this.raw, this.#scope)) ?? [];
  }

  saveUnlisted(aliases: readonly Alias[]): void {
    UNLISTED.write(this.raw, this.#scope, aliases.length > 0 ? aliases : null);
  }

  forms(season: number, aliases: readonly Alias[]): Promise<(Form | null)[]> {
    return FORM.readMany(
      this.raw,
      aliases.map((alias) => ({ ...this.#scope, season, alias })),
    );
  }

  saveForm(season: number, alias: Alias, form: Form | null): void {
    FORM.write(this.raw, { ...this.#scope, season, alias }, form);
  }

  async pairsOf(season: number, alias: Alias): Promise<PairsOf> {
    return (await PAIRS_OF.read(this.raw, { ...this.#scope, season, alias })) ?? {};
  }

  savePairsOf(season: number, alias: Alias, pairs: PairsOf): void {
    const ref = { ...this.#scope, season, alias };
    PAIRS_OF.write(this.raw, ref, Object.keys(pairs).length > 0 ? pairs : null);
  }

  async dayWins(day: CalendarPeriod, lineUp: string): Promise<DayWins> {
    return (await DAY_WINS.read(this.raw, { ...this.#scope, day, lineUp })) ?? {};
  }

  saveDayWins(day: CalendarPeriod, lineUp: string, wins: DayWins): void {
    DAY_WINS.write(this.raw, { ...this.#scope, day, lineUp }, wins);
    this.#expireAt(day.endsAt, dayPrefix(day));
  }

  #expireAt(time: number, prefix: string): void {
    this.raw.rank(expiriesIndex(this.scopeId), `${this.scopeId}:${prefix}`, time);
    this.#expiries.push(time);
  }
}
