import type { Clock } from '../../base/clock.ts';
import { KeyedQueue } from '../../base/keyed-queue.ts';
import { type Page, paging } from '../../base/paging.ts';
import { ok, type Result, refuse } from '../../base/result.ts';
import { partitionOf } from '../../base/scope.ts';
import type { Job } from '../../platform/jobs/index.ts';
import { type Database, inScope, type Transaction } from '../../platform/store/index.ts';
import { takeEnded } from '../../table/store/index.ts';
import { forget, playersOf } from './model/entry.ts';
import { upkeep } from './model/progress.ts';
import { countTable, voidTable } from './model/results.ts';
import { type Announcement, newTournament } from './model/schedule.ts';
import { tournamentIdOf } from './model/seating.ts';
import { summaryOf, type TournamentSummary } from './model/summary.ts';
import type { Change, Tournament, TournamentRef, TournamentRefusal } from './model/tournament.ts';
import {
  add,
  hallIndex,
  indexFinished,
  readAll,
  readLive,
  remove,
  save,
  storedTournament,
  unlistedIndex,
  userIndex,
} from './store.ts';

/** A scope can have this many tournaments that have not ended, and a channel one. */
const MAX_LIVE = 10;
/** A scope keeps this many finished tournaments in the hall, and as many outside it. Older ones are deleted. */
const MAX_KEPT = 500;

type Answer = Result<Tournament, TournamentRefusal>;
/** It runs again if the tournament changes meanwhile. */
type Amendment = (tournament: Tournament, now: number) => Tournament;

/** Reads tournaments from the store, and commits changes to them. */
export class Tournaments {
  readonly #database: Database;
  readonly #clock: Clock;
  readonly #newSeed: () => string;
  /** Dozens of people can press at once, and so many writers would use up a transaction's retries. */
  readonly #writes = new KeyedQueue();

  constructor(database: Database, clock: Clock, newSeed: () => string) {
    this.#database = database;
    this.#clock = clock;
    this.#newSeed = newSeed;
  }

  /** Gives the channel's tournament, which is an earlier one if the channel had one. */
  open(announcement: Omit<Announcement, 'seed'>): Promise<Answer> {
    const { scopeId, channelId } = announcement;
    const now = this.#clock.now();
    const tournament = newTournament({ ...announcement, seed: this.#newSeed() }, now);
    return inScope(this.#database, scopeId, async (tx): Promise<Answer> => {
      const live = await readLive(tx, scopeId);
      const earlier =
        (await storedTournament.read(tx, tournament)) ??
        live.find((one) => one.channelId === channelId);
      if (earlier) return ok(earlier);
      if (live.length >= MAX_LIVE) return refuse('too-many');
      await add(tx, tournament, now);
      return ok(tournament);
    });
  }

  load(ref: TournamentRef): Promise<Tournament | null> {
    return storedTournament.load(this.#database, ref);
  }

  /** The tournaments that have not ended, in a whole scope or in one of its channels. */
  async live(scopeId: string, channelId?: string): Promise<Tournament[]> {
    const live = await inScope(this.#database, scopeId, (tx) => readLive(tx, scopeId));
    return live.filter((one) => channelId === undefined || one.channelId === channelId);
  }

  /** The ids of those who are playing in the scope's other tournaments. */
  async busyBeside({ scopeId, id }: TournamentRef): Promise<string[]> {
    return (await this.live(scopeId)).filter((other) => other.id !== id).flatMap(playersOf);
  }

  /** Commits a change to a tournament that has not ended. */
  async change(ref: TournamentRef, change: Change): Promise<Answer> {
    let refusal: TournamentRefusal | undefined;
    const saved = await this.amend(ref, (tournament, now) => {
      const changed = tournament.ended ? refuse('over') : change(tournament, now);
      refusal = changed.ok ? undefined : changed.refusal;
      return changed.ok ? changed.value : tournament;
    });
    return saved && !refusal ? ok(saved) : refuse(refusal ?? 'gone');
  }

  /** Commits a change that cannot be refused, whether or not the tournament has ended. */
  amend(ref: TournamentRef, change: Amendment): Promise<Tournament | null> {
    return this.#writes.add(ref.id, () =>
      inScope(this.#database, ref.scopeId, (tx) => this.#update(tx, ref, change)),
    );
  }

  /** Enters the result of a table that has ended, in the write that finishes the table's job. */
  countTable(job: Job): Promise<Tournament | null> {
    return inScope(this.#database, job.scopeId, async (tx) => {
      const ended = await takeEnded(tx, job);
      if (!ended) return null;
      const ref = { scopeId: job.scopeId, id: ended.followerId };
      return this.#update(tx, ref, (tournament) => countTable(tournament, ended.table));
    });
  }

  /** Null if the match was no tournament's. */
  voidMatch(scopeId: string, matchId: string): Promise<Tournament | null> {
    const ref = { scopeId, id: tournamentIdOf(matchId) };
    return this.amend(ref, (tournament) => voidTable(tournament, matchId));
  }

  /** Removes a user from every tournament of a scope, and gives those tournaments. */
  async forget(scopeId: string, userId: string): Promise<Tournament[]> {
    const changed: Tournament[] = [];
    for (const id of await this.#idsIn(scopeId, userIndex(scopeId, userId), 0, 10 * MAX_KEPT)) {
      const saved = await this.amend({ scopeId, id }, (tournament) => forget(tournament, userId));
      if (saved) changed.push(saved);
      // A damaged tournament cannot be edited, and may still hold the user's name.
      else
        await inScope(this.#database, scopeId, async (tx) => {
          storedTournament.write(tx, { scopeId, id }, null);
          tx.unrank(userIndex(scopeId, userId), id);
        });
    }
    return changed;
  }

  /** A page, from 1, of the finished ones that belong in the hall, the latest first. */
  async finished(scopeId: string, wanted: number, size: number): Promise<Page<TournamentSummary>> {
    const total = await this.#database.count(partitionOf(scopeId), hallIndex(scopeId));
    const { offset, ...page } = paging(wanted, total, size);
    const ids = await this.#idsIn(scopeId, hallIndex(scopeId), offset, size);
    const found = await inScope(this.#database, scopeId, (tx) => readAll(tx, scopeId, ids));
    return { ...page, rows: found.map(summaryOf) };
  }

  /** Deletes the finished tournaments beyond `MAX_KEPT`. */
  async prune(scopeId: string): Promise<void> {
    for (const index of [hallIndex, unlistedIndex]) {
      const ids = await this.#idsIn(scopeId, index(scopeId), MAX_KEPT, MAX_LIVE);
      await inScope(this.#database, scopeId, async (tx) => {
        for (const old of await readAll(tx, scopeId, ids)) remove(tx, old);
      });
    }
  }

  async #idsIn(scopeId: string, index: string, offset: number, limit: number): Promise<string[]> {
    const options = { offset, limit, descending: true };
    const entries = await this.#database.range(partitionOf(scopeId), index, options);
    return entries.map(({ member }) => member);
  }

  async #update(
    tx: Transaction,
    ref: TournamentRef,
    change: Amendment,
  ): Promise<Tournament | null> {
    const before = await storedTournament.read(tx, ref);
    const now = this.#clock.now();
    const changed = before && change(before, now);
    if (!before || !changed || changed === before) {
      storedTournament.schedule(tx, ref, before);
      if (before) indexFinished(tx, before);
      return before;
    }
    const after = { ...upkeep(changed, now), edition: before.edition + 1 };
    await save(tx, before, after, now);
    return after;
  }
}
