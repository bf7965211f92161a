import type { Clock } from '../../base/clock.ts';
import { KeyedQueue } from '../../base/keyed-queue.ts';
import type { Page } from '../../base/paging.ts';
import { paging } from '../../base/paging.ts';
import { ok, type Result, refuse } from '../../base/result.ts';
import type { Job } from '../../platform/jobs/job.ts';
import { forget, playersOf } from './model/entry.ts';
import { upkeep } from './model/progress.ts';
import { countTable, voidTable } from './model/results.ts';
import { type Announcement, newTournament } from './model/schedule.ts';
import { tournamentIdOf } from './model/seating.ts';
import type { TournamentStore } from './model/storage.ts';
import { summaryOf, type TournamentSummary } from './model/summary.ts';
import type { Change, Tournament, TournamentRef, TournamentRefusal } from './model/tournament.ts';

type Answer = Result<Tournament, TournamentRefusal>;

const settled = (before: Tournament, changed: Tournament, now: number): Tournament =>
  changed === before ? before : { ...upkeep(changed, now), edition: before.edition + 1 };

/** Opens tournaments and commits changes to them. It holds no state: all of that is in the store. */
export class Tournaments {
  readonly #store: TournamentStore;
  readonly #clock: Clock;
  readonly #newSeed: () => string;
  /** A whole club can press at once, which is more writers than a compare-and-set lets through. */
  readonly #writes = new KeyedQueue();

  constructor(store: TournamentStore, clock: Clock, newSeed: () => string) {
    this.#store = store;
    this.#clock = clock;
    this.#newSeed = newSeed;
  }

  /** Gives the channel's tournament, which is an earlier one if the channel had one. */
  async open(announcement: Omit<Announcement, 'seed'>): Promise<Answer> {
    const now = this.#clock.now();
    const tournament = newTournament({ ...announcement, seed: this.#newSeed() }, now);
    const standing = await this.#store.create(tournament, now);
    return standing ? ok(standing) : refuse('too-many');
  }

  load(ref: TournamentRef): Promise<Tournament | null> {
    return this.#store.load(ref);
  }

  /** The ones that have not ended. */
  live(scopeId: string): Promise<Tournament[]> {
    return this.#store.live(scopeId);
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
  amend(
    ref: TournamentRef,
    change: (tournament: Tournament, now: number) => Tournament,
  ): Promise<Tournament | null> {
    return this.#writes.add(ref.id, () =>
      this.#store.update(ref, this.#clock.now(), (tournament) => {
        const now = this.#clock.now();
        return settled(tournament, change(tournament, now), now);
      }),
    );
  }

  /** Runs the job of a table that has ended. */
  countTable(job: Job): Promise<Tournament | null> {
    return this.#store.takeTable(job, this.#clock.now(), (tournament, table) =>
      settled(tournament, countTable(tournament, table), this.#clock.now()),
    );
  }

  /** Null if the match was no tournament's. */
  voidMatch(scopeId: string, matchId: string): Promise<Tournament | null> {
    const ref = { scopeId, id: tournamentIdOf(matchId) };
    return this.amend(ref, (tournament) => voidTable(tournament, matchId));
  }

  /** Removes a user from every tournament of a scope, and gives those tournaments. */
  async forget(scopeId: string, userId: string): Promise<Tournament[]> {
    const changed: Tournament[] = [];
    for (const id of await this.#store.idsOf(scopeId, userId)) {
      const saved = await this.amend({ scopeId, id }, (tournament) => forget(tournament, userId));
      if (saved) changed.push(saved);
    }
    return changed;
  }

  /** A page, from 1, of those that were played to their end, the latest first. */
  async finished(scopeId: string, wanted: number, size: number): Promise<Page<TournamentSummary>> {
    const { offset, ...page } = paging(wanted, await this.#store.countFinished(scopeId), size);
    return { ...page, rows: (await this.#store.finished(scopeId, offset, size)).map(summaryOf) };
  }

  prune(scopeId: string): Promise<void> {
    return this.#store.prune(scopeId);
  }
}
