import type { Clock } from '../base/clock.ts';
import type { Result } from '../base/result.ts';
import type { MatchRecord, MatchSummary } from '../table/model/record.ts';
import type { Person, TableRef } from '../table/model/table.ts';
import { ChampionRoles } from './model/champion-role.ts';
import { Fame, withHall } from './model/fame.ts';
import { forgetPlayer } from './model/forget.ts';
import { type HeadToHead, headToHeadOf } from './model/head-to-head.ts';
import { findMatch, historyOf } from './model/history.ts';
import { Housekeeping } from './model/housekeeping.ts';
import { leaderboardOf, type PairBoard, type PairQuery, pairBoardOf } from './model/leaderboard.ts';
import { findPlayers, personOf, setListed } from './model/listing.ts';
import { MonthlySeasons } from './model/monthly-seasons.ts';
import { wouldRepeat } from './model/repeats.ts';
import { endSeason } from './model/season-end.ts';
import { applyResult, settleQueue } from './model/settle.ts';
import { statsOf } from './model/stats.ts';
import type { RecordStore } from './model/storage.ts';
import type {
  BoardQuery,
  Leaderboard,
  ListingRefusal,
  Page,
  Search,
  Stats,
  VoidRefusal,
} from './model/types.ts';
import { findVoidable, type VoidSearch, voidableMatch, voidMatch } from './model/void.ts';

/**
 * Ratings, stats and match history. Whatever reads or changes results settles the server's queue first,
 * so no answer lags behind a match that has ended.
 */
export class Records {
  readonly fame: Fame;
  readonly monthly: MonthlySeasons;
  readonly championRoles: ChampionRoles;
  readonly housekeeping: Housekeeping;
  readonly #store: RecordStore;
  readonly #clock: Clock;

  constructor(store: RecordStore, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
    this.fame = new Fame(store, clock);
    this.monthly = new MonthlySeasons(store, clock);
    this.championRoles = new ChampionRoles(store);
    this.housekeeping = new Housekeeping(store, clock);
  }

  /** Applies the queued results, oldest first and each exactly once, whoever else is doing so. */
  settle(scopeId: string): Promise<void> {
    return settleQueue(this.#store, scopeId);
  }

  /** The job of one result. Unlike `settle`, it throws if that result cannot be applied. */
  async record(ref: TableRef): Promise<void> {
    await this.settle(ref.scopeId);
    await applyResult(this.#store, ref);
  }

  /** Null while the match is live, if it was never dealt, and after `HISTORY_DAYS`. */
  async match(scopeId: string, id: string): Promise<MatchRecord | null> {
    await this.settle(scopeId);
    return findMatch(this.#store, { scopeId, id }, this.#clock.now());
  }

  /** Whether a game between these sides, given as user ids in any order, is now unrated. */
  async wouldRepeat(scopeId: string, sides: readonly (readonly string[])[]): Promise<boolean> {
    await this.settle(scopeId);
    return this.#store.open(scopeId, (tx) => wouldRepeat(tx, sides, this.#clock.now()));
  }

  async leaderboard(scopeId: string, query: BoardQuery, askerId: string): Promise<Leaderboard> {
    await this.settle(scopeId);
    return leaderboardOf(this.#store, scopeId, query, askerId, this.#clock.now());
  }

  async pairs(scopeId: string, query: PairQuery, askerId: string): Promise<PairBoard> {
    await this.settle(scopeId);
    return pairBoardOf(this.#store, scopeId, query, askerId, this.#clock.now());
  }

  async headToHead(
    scopeId: string,
    userIds: readonly [string, string],
  ): Promise<HeadToHead | null> {
    await this.settle(scopeId);
    return headToHeadOf(this.#store, scopeId, userIds, this.#clock.now());
  }

  /** Null for someone with no game that counted this season. */
  async stats(scopeId: string, userId: string): Promise<Stats | null> {
    await this.settle(scopeId);
    return statsOf(this.#store, scopeId, userId);
  }

  /** A player's matches, newest first. Pages count from 1. */
  async history(scopeId: string, userId: string, page: number): Promise<Page<MatchSummary>> {
    await this.settle(scopeId);
    return historyOf(this.#store, scopeId, userId, page, this.#clock.now());
  }

  /** A player as they last played. Null if they have finished no match here, or were forgotten. */
  async person(scopeId: string, userId: string): Promise<Person | null> {
    await this.settle(scopeId);
    return this.#store.open(scopeId, (tx) => personOf(tx, userId));
  }

  /** Searches the players on the leaderboards, or with `listed` false, those taken off. */
  async findPlayers(scopeId: string, listed: boolean, search: Search<Person>): Promise<Person[]> {
    await this.settle(scopeId);
    return findPlayers(this.#store, scopeId, listed, search, this.#clock.now());
  }

  /** Takes a player off every leaderboard, in later seasons too, or puts them back. */
  setListed(
    scopeId: string,
    userId: string,
    listed: boolean,
  ): Promise<Result<Person, ListingRefusal>> {
    return withHall(this.#store, scopeId, this.#clock, (tx, hall, now) =>
      setListed(tx, hall, userId, listed, now),
    );
  }

  /** Searches the matches that can be voided, newest first. */
  async findVoidable(scopeId: string, search: VoidSearch): Promise<MatchSummary[]> {
    await this.settle(scopeId);
    return findVoidable(this.#store, scopeId, search, this.#clock.now());
  }

  /** Answers as `void` would, but changes nothing. */
  voidable(scopeId: string, id: string): Promise<Result<MatchSummary, VoidRefusal>> {
    return withHall(this.#store, scopeId, this.#clock, (tx, hall, now) =>
      voidableMatch(tx, hall, id, now),
    );
  }

  /** Takes back the changes that the match made. It stays in the history, marked. */
  void(scopeId: string, id: string): Promise<Result<MatchSummary, VoidRefusal>> {
    return withHall(this.#store, scopeId, this.#clock, (tx, hall, now) =>
      voidMatch(tx, hall, id, now),
    );
  }

  /** The season under way, from 1. */
  season(scopeId: string): Promise<number> {
    return this.#store.open(scopeId, async (tx) => (await tx.server()).season);
  }

  /** Ends `fromSeason` unless it has ended already, and returns the season now under way. */
  async newSeason(scopeId: string, fromSeason: number): Promise<number> {
    await this.settle(scopeId);
    return this.#store.open(scopeId, async (tx) => {
      const server = await tx.server();
      if (server.season !== fromSeason) return server.season;
      await endSeason(tx, this.#clock.now());
      return fromSeason + 1;
    });
  }

  /** Removes a player's identity and figures in one write. Their seats stay, marked `forgotten`. */
  async forget(scopeId: string, userId: string): Promise<void> {
    await this.settle(scopeId);
    await this.#store.forgetInSkipped(scopeId, userId);
    await withHall(this.#store, scopeId, this.#clock, (tx, hall, now) =>
      forgetPlayer(tx, hall, userId, now),
    );
  }
}
