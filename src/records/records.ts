import type { Clock } from '../base/clock.ts';
import type { Page } from '../base/paging.ts';
import type { Person } from '../base/person.ts';
import type { Result } from '../base/result.ts';
import type { Zone } from '../base/time-zone.ts';
import type { Database, Transaction } from '../platform/store/index.ts';
import type { MatchRecord, MatchSummary, Series, TableRef } from '../table/model/index.ts';
import { seriesOf } from '../table/model/index.ts';
import { forgetPlayer } from './changes/forget.ts';
import { noteReview } from './changes/lifetimes.ts';
import { findPlayers, personOf, setListed } from './changes/listing.ts';
import { wouldRepeat } from './changes/repeats.ts';
import type { VoidSearch } from './changes/void.ts';
import { findVoidable, voidableMatch, voidMatch } from './changes/void.ts';
import { setZone, type ZoneChange } from './changes/zone.ts';
import { Housekeeping } from './housekeeping.ts';
import { KeywordCache } from './keyword-cache.ts';
import type { RecordListener } from './listener.ts';
import type { Reviewed } from './model/lifetime.ts';
import type {
  BoardQuery,
  HeadToHead,
  Leaderboard,
  ListingRefusal,
  PairBoard,
  PairQuery,
  Profile,
  Search,
  Stats,
  VoidRefusal,
  WinsInSpan,
} from './model/types.ts';
import { headToHeadOf } from './queries/head-to-head.ts';
import { findMatch, historyOf, matchesBefore } from './queries/history.ts';
import { leaderboardOf, pairBoardOf } from './queries/leaderboard.ts';
import { profileOf, statsOf } from './queries/stats.ts';
import { winsBetween } from './queries/wins.ts';
import { Results } from './results.ts';
import { RecordTransaction } from './store/transaction.ts';

/**
 * Ratings, stats and match history. Whatever reads or changes results settles the scope's queue first,
 * so no answer lags behind a match that has ended.
 */
export class Records {
  readonly housekeeping: Housekeeping;
  readonly #database: Database;
  readonly #clock: Clock;
  readonly #listeners: readonly RecordListener[];
  readonly #results: Results;
  readonly #keywords = new KeywordCache();

  constructor(database: Database, clock: Clock, listeners: readonly RecordListener[] = []) {
    this.#database = database;
    this.#clock = clock;
    this.#listeners = listeners;
    this.#results = new Results(database, listeners);
    this.housekeeping = new Housekeeping(database, clock, this.#results, listeners);
  }

  /** Applies the queued results, oldest first and each exactly once, whoever else is doing so. */
  settle(scopeId: string): Promise<void> {
    return this.#results.settle(scopeId);
  }

  /** The job of one result. Unlike `settle`, it throws if that result cannot be applied. */
  async record(ref: TableRef): Promise<void> {
    await this.settle(ref.scopeId);
    await this.#results.apply(ref);
  }

  /** A transaction on a scope's up-to-date records. */
  async open<Answer>(
    scopeId: string,
    work: (tx: RecordTransaction, now: number) => Promise<Answer>,
  ): Promise<Answer> {
    await this.settle(scopeId);
    return RecordTransaction.run(this.#database, scopeId, (tx) => work(tx, this.#clock.now()));
  }

  /** Null while the match is live, if it was never dealt, and after `HISTORY_DAYS`. */
  match(scopeId: string, id: string): Promise<MatchRecord | null> {
    return this.open(scopeId, (tx, now) => findMatch(tx, id, now));
  }

  async series(match: MatchSummary): Promise<Series | null> {
    if (!match.rematchOf) return null;
    return seriesOf(match, await this.open(match.scopeId, (tx) => matchesBefore(tx, match)));
  }

  /** Whether a game between these sides, given as user ids in any order, is now unrated. */
  wouldRepeat(scopeId: string, sides: readonly (readonly string[])[]): Promise<boolean> {
    return this.open(scopeId, (tx, now) => wouldRepeat(tx, sides, now));
  }

  leaderboard(scopeId: string, query: BoardQuery, askerId: string): Promise<Leaderboard> {
    return this.open(scopeId, (tx, now) => leaderboardOf(tx, query, askerId, now));
  }

  pairs(scopeId: string, query: PairQuery, askerId: string): Promise<PairBoard> {
    return this.open(scopeId, (tx, now) => pairBoardOf(tx, query, askerId, now));
  }

  headToHead(scopeId: string, userIds: readonly [string, string]): Promise<HeadToHead | null> {
    return this.open(scopeId, (tx, now) => headToHeadOf(tx, userIds, now));
  }

  /** Null for someone with no game that counted this season. */
  stats(scopeId: string, userId: string): Promise<Stats | null> {
    return this.open(scopeId, (tx) => statsOf(tx, userId));
  }

  /** Null for someone with no game that counted in any season. */
  profile(scopeId: string, userId: string): Promise<Profile | null> {
    return this.open(scopeId, (tx) => profileOf(tx, userId));
  }

  /** Adds the accuracy of a reviewed match to the player's stats. Doing so again changes nothing. */
  noteReview(scopeId: string, userId: string, match: Omit<Reviewed, 'endedAt'>): Promise<void> {
    return this.open(scopeId, (tx) => noteReview(tx, userId, match));
  }

  /** A player's matches, newest first. Pages count from 1. */
  history(scopeId: string, userId: string, page: number): Promise<Page<MatchSummary>> {
    return this.open(scopeId, (tx, now) => historyOf(tx, userId, page, now));
  }

  winsBetween(scopeId: string, from: number, to: number): Promise<WinsInSpan> {
    return this.open(scopeId, (tx) => winsBetween(tx, from, to));
  }

  /** A player as they last played. Null if they have finished no match here, or were forgotten. */
  person(scopeId: string, userId: string): Promise<Person | null> {
    return this.open(scopeId, (tx) => personOf(tx, userId));
  }

  /** Searches the players on the leaderboards, or with `listed` false, those taken off. */
  findPlayers(scopeId: string, listed: boolean, search: Search<Person>): Promise<Person[]> {
    return this.open(scopeId, (tx, now) => findPlayers(tx, listed, search, now));
  }

  /** Takes a player off every leaderboard, in later seasons too, or puts them back. */
  setListed(
    scopeId: string,
    userId: string,
    listed: boolean,
  ): Promise<Result<Person, ListingRefusal>> {
    return this.open(scopeId, async (tx, now) => {
      const changed = await setListed(tx, userId, listed, now);
      if (changed.ok) await this.#pastBoardsChanged(tx);
      return changed;
    });
  }

  /** Searches the matches that can be voided, newest first. */
  findVoidable(scopeId: string, search: VoidSearch): Promise<MatchSummary[]> {
    return this.open(scopeId, (tx, now) => findVoidable(tx, search, this.#keywords, now));
  }

  /** Answers as `void` would, but changes nothing. */
  voidable(scopeId: string, id: string): Promise<Result<MatchSummary, VoidRefusal>> {
    return this.open(scopeId, (tx, now) => voidableMatch(tx, id, now));
  }

  /** Takes back the changes that the match made. It stays in the history, marked. */
  void(scopeId: string, id: string): Promise<Result<MatchSummary, VoidRefusal>> {
    return this.open(scopeId, async (tx, now) => {
      const voided = await voidMatch(tx, id, now);
      const { season } = await tx.server();
      if (voided.ok && voided.value.season !== season) await this.#pastBoardsChanged(tx);
      return voided;
    });
  }

  /** Changes a scope's time zone. `follow` runs in the same write, unless it has that zone already. */
  setZone(
    scopeId: string,
    zone: Zone,
    follow: (tx: Transaction, change: ZoneChange) => Promise<void>,
  ): Promise<void> {
    return this.open(scopeId, async (tx, now) => {
      const change = await setZone(tx, zone, now);
      if (change) await follow(tx.raw, change);
    });
  }

  /** The season under way, from 1. */
  season(scopeId: string): Promise<number> {
    return this.open(scopeId, async (tx) => (await tx.server()).season);
  }

  /** Removes a player's identity and figures in one write. Their seats stay, marked `forgotten`. */
  async forget(scopeId: string, userId: string): Promise<void> {
    await this.settle(scopeId);
    await this.#results.forget(scopeId, userId);
    await this.open(scopeId, async (tx, now) => {
      if (await forgetPlayer(tx, userId, now)) await this.#pastBoardsChanged(tx);
    });
  }

  async #pastBoardsChanged(tx: RecordTransaction): Promise<void> {
    for (const listener of this.#listeners) await listener.pastBoardsChanged(tx);
  }
}
