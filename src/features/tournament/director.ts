import { MINUTE_MS } from '../../base/clock.ts';
import { at } from '../../base/list.ts';
import { MAIN } from '../../platform/delivery/screen.ts';
import type { Job, JobHandler } from '../../platform/jobs/job.ts';
import type { Outage } from '../../platform/jobs/outages.ts';
import { downtimeMs } from '../../platform/jobs/outages.ts';
import type { Uptime } from '../../platform/jobs/uptime.ts';
import { close } from '../../table/model/ending.ts';
import type { Transition } from '../../table/model/refusal.ts';
import type { Table, TableRef } from '../../table/model/table.ts';
import { showTable } from '../../table/play/table-delivery.ts';
import { DamagedTable } from '../../table/store/table-document.ts';
import { showTournament, showUnlessSitting } from './delivery.ts';
import { batchOf, claim, noteBatch, type Opened, strandedIn, withOpened } from './model/opening.ts';
import { deadlineOf, tick } from './model/progress.ts';
import { countLostTable, voidTable } from './model/results.ts';
import { undecidedIn } from './model/seating.ts';
import { COUNT_TABLE, RUN_TOURNAMENT, SHOW_TOURNAMENT } from './model/storage.ts';
import type { Tournament, TournamentRef } from './model/tournament.ts';
import { makeThread, openTable } from './open-table.ts';
import type { TournamentServices } from './services.ts';

/**
 * A table that its players cannot see holds up everyone, so it is closed after this long. Before
 * the deal it opens again in a new thread; after it, the leader wins.
 */
const UNSEEN_MS = { ready: 5 * MINUTE_MS, turn: 10 * MINUTE_MS };

/** Runs tournaments: ends each phase when it is due, opens the tables and counts their results. */
class Director {
  readonly #services: TournamentServices;
  readonly #uptime: Uptime;

  constructor(services: TournamentServices, uptime: Uptime) {
    this.#services = services;
    this.#uptime = uptime;
  }

  async run(ref: TournamentRef): Promise<void> {
    const { tournaments, clock } = this.#services;
    const before = await tournaments.load(ref);
    const isDue = before !== null && clock.now() >= deadlineOf(before);
    const outages = isDue ? await this.#uptime.outages(ref.scopeId) : [];
    if (isDue && before.phase === 'sitting') await this.#inspect(before, outages);
    if (isDue && before.phase === 'over') await tournaments.prune(ref.scopeId);

    let claimedAt: number | undefined;
    const tournament = await tournaments.amend(ref, (stored, now) => {
      const ticked = isDue ? tick(stored, outages, now) : stored;
      // A new sitting is stored, and its walkovers decided, before any of its tables is opened.
      const claimed = ticked === stored ? claim(stored, now) : ticked;
      claimedAt = claimed === ticked ? undefined : now;
      return claimed;
    });
    const isSameSitting = before?.phase === 'sitting' && tournament?.phase === 'sitting';
    if (isDue && !isSameSitting) await showTournament(this.#services, tournament);
    if (!tournament || claimedAt === undefined) return;
    await (tournament.ended
      ? this.#closeTables(tournament)
      : this.#openBatch(tournament, claimedAt));
  }

  async count(job: Job): Promise<void> {
    await showUnlessSitting(this.#services, await this.#services.tournaments.countTable(job));
  }

  /** A thread is stored before its table is opened, so that a retry opens it in the same one. */
  async #openBatch(claimed: Tournament, claimedAt: number): Promise<void> {
    const services = this.#services;
    const batch = batchOf(claimed);
    const lacking = batch.filter((table) => !claimed.threads[table]);
    const threads = await Promise.all(lacking.map((table) => makeThread(services, claimed, table)));
    const ready =
      threads.length === 0
        ? claimed
        : await services.tournaments.amend(claimed, (stored) => threads.reduce(withOpened, stored));
    if (!ready) return;
    const tables = await Promise.all(
      batch.flatMap((table) => openTable(services, ready, table) ?? []),
    );
    const done: Opened[] = [...threads.filter(({ failure }) => failure), ...tables];
    const noted = await services.tournaments.amend(claimed, (stored, now) =>
      noteBatch(stored, done, claimedAt, now),
    );
    if (noted && noted.phase !== 'check-in' && batchOf(noted).length === 0)
      await showTournament(services, noted);
  }

  async #closeTables(tournament: Tournament): Promise<void> {
    const ids = strandedIn(tournament).map(({ tableId }) => tableId);
    for (const id of ids)
      await this.#close({ scopeId: tournament.scopeId, id }, close('called-off'));
    await this.#services.tournaments.amend(tournament, (stored) => ids.reduce(voidTable, stored));
  }

  /** Looks for tables that cannot be shown, and gives up on one that is no longer stored. */
  async #inspect(tournament: Tournament, outages: readonly Outage[]): Promise<void> {
    const { tables, tournaments, tournamentDelivery } = this.#services;
    const { scopeId } = tournament;
    await tournamentDelivery.retryChannel(tournament);
    for (const { tableId, pairing } of undecidedIn(tournament)) {
      if (!pairing.threadId) continue;
      const table = await tables.load({ scopeId, id: tableId }).catch(skipDamaged);
      if (!table) await tournaments.amend(tournament, (stored) => countLostTable(stored, tableId));
      else await this.#mendIfUnseen(table, outages);
    }
  }

  async #mendIfUnseen(table: Table, outages: readonly Outage[]): Promise<void> {
    const { delivery, clock } = this.#services;
    const { timer, match, seats, step } = table;
    if (timer?.wait !== 'ready' && timer?.wait !== 'turn') return;
    const awaited = match ? at(seats, match.round.turn).person?.id : undefined;
    if ((await delivery.shownAt(table, awaited ?? MAIN, step)) !== null) return;
    const unseenMs = clock.now() - timer.startedAt - downtimeMs(outages, timer.startedAt);
    await (unseenMs < UNSEEN_MS[timer.wait]
      ? delivery.retryChannel(table)
      : this.#close(table, close('unreachable')));
  }

  async #close(ref: TableRef, closing: Transition): Promise<void> {
    const closed = await this.#services.tables.change(ref, closing).catch(skipDamaged);
    if (closed?.ok) await showTable(this.#services, closed.value);
  }
}

function skipDamaged(error: unknown): null {
  if (error instanceof DamagedTable) return null;
  throw error;
}

export function tournamentJobs(
  services: TournamentServices,
  uptime: Uptime,
): Record<string, JobHandler> {
  const director = new Director(services, uptime);
  return {
    [RUN_TOURNAMENT]: { concurrency: 8, run: (job) => director.run(job) },
    // One at a time, since the tables of a sitting all write to one tournament.
    [COUNT_TABLE]: { concurrency: 1, run: (job) => director.count(job) },
    [SHOW_TOURNAMENT]: services.tournamentDelivery,
  };
}
