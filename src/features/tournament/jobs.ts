import { MINUTE_MS } from '../../base/clock.ts';
import { at } from '../../base/list.ts';
import type { Outage } from '../../base/outages.ts';
import { downtimeMs } from '../../base/outages.ts';
import { MAIN } from '../../platform/delivery/index.ts';
import type { JobHandlers } from '../../platform/jobs/index.ts';
import { skipDamaged } from '../../platform/store/index.ts';
import { playingNow, showTable } from '../../table/index.ts';
import { close, type Table, type TableRef, type Transition } from '../../table/model/index.ts';
import { showTournament, showUnlessSitting } from './delivery.ts';
import { claim, unclosedIn } from './model/opening.ts';
import { deadlineOf, expectedAt, tick } from './model/progress.ts';
import { countLostTable, voidTable } from './model/results.ts';
import { undecidedIn } from './model/seating.ts';
import type { Tournament, TournamentRef } from './model/tournament.ts';
import { openBatch } from './open-tables.ts';
import { championPost, newsPost } from './posts.ts';
import type { TournamentServices } from './services.ts';
import { COUNT_TABLE, POST_CHAMPION, POST_NEWS, RUN_TOURNAMENT, SHOW_TOURNAMENT } from './store.ts';

/**
 * A table that its players cannot see delays the whole tournament, so it is closed after this long.
 * If it had not dealt, it opens again in a new thread. Otherwise the leader wins.
 */
const UNSEEN_MS = { ready: 5 * MINUTE_MS, turn: 10 * MINUTE_MS };

async function closeTable(
  services: TournamentServices,
  ref: TableRef,
  closing: Transition,
): Promise<void> {
  const closed = await services.tables.change(ref, closing).catch(skipDamaged);
  if (closed?.ok) await showTable(services, closed.value);
}

async function closeTablesOfCancelled(
  services: TournamentServices,
  tournament: Tournament,
): Promise<void> {
  const { scopeId } = tournament;
  const ids = unclosedIn(tournament).map(({ tableId }) => tableId);
  for (const id of ids) await closeTable(services, { scopeId, id }, close('called-off'));
  await services.tournaments.amend(tournament, (stored) => ids.reduce(voidTable, stored));
}

async function retryOrCloseIfUnseen(
  services: TournamentServices,
  table: Table,
  outages: readonly Outage[],
): Promise<void> {
  const { delivery, clock } = services;
  const { timer, match, seats, step } = table;
  if (timer?.wait !== 'ready' && timer?.wait !== 'turn') return;
  const awaited = match ? at(seats, match.round.turn).person?.id : undefined;
  if ((await delivery.shownAt(table, awaited ?? MAIN, step)) !== null) return;
  const unseenMs = clock.now() - timer.startedAt - downtimeMs(outages, timer.startedAt);
  await (unseenMs < UNSEEN_MS[timer.wait]
    ? delivery.retryChannel(table)
    : closeTable(services, table, close('unreachable')));
}

/** Looks for tables that cannot be shown, and decides the match of any that is no longer stored. */
async function inspectTables(
  services: TournamentServices,
  tournament: Tournament,
  outages: readonly Outage[],
): Promise<void> {
  const { tables, tournaments, tournamentDelivery } = services;
  const { scopeId } = tournament;
  await tournamentDelivery.retryChannel(tournament);
  for (const { tableId, pairing } of undecidedIn(tournament)) {
    if (!pairing.threadId) continue;
    const table = await tables.load({ scopeId, id: tableId }).catch(skipDamaged);
    if (!table) await tournaments.amend(tournament, (stored) => countLostTable(stored, tableId));
    else await retryOrCloseIfUnseen(services, table, outages);
  }
}

/** Ends the present phase if that is due, and then opens or closes the tables that wait for it. */
async function runTournament(services: TournamentServices, ref: TournamentRef): Promise<void> {
  const { tournaments, clock, uptime } = services;
  const before = await tournaments.load(ref);
  const isDue = before !== null && clock.now() >= deadlineOf(before);
  const outages = isDue ? await uptime.outages(ref.scopeId) : [];
  if (isDue && before.phase === 'sitting') await inspectTables(services, before, outages);
  if (isDue && before.phase === 'over') await tournaments.prune(ref.scopeId);

  const expected = isDue ? expectedAt(before) : [];
  const playing = await playingNow(services.tables, ref.scopeId, expected);

  let claimedAt: number | undefined;
  const tournament = await tournaments.amend(ref, (stored, now) => {
    const ticked = isDue ? tick(stored, outages, now, playing) : stored;
    // A new sitting is stored, and its walkovers decided, before any of its tables is opened.
    const claimed = ticked === stored ? claim(stored, now) : ticked;
    claimedAt = claimed === ticked ? undefined : now;
    return claimed;
  });
  const isSameSitting = before?.phase === 'sitting' && tournament?.phase === 'sitting';
  if (isDue && !isSameSitting) await showTournament(services, tournament);
  if (!tournament || claimedAt === undefined) return;
  await (tournament.ended
    ? closeTablesOfCancelled(services, tournament)
    : openBatch(services, tournament, claimedAt));
}

export const tournamentJobs = (services: TournamentServices): JobHandlers => ({
  [RUN_TOURNAMENT]: { concurrency: 8, run: (job) => runTournament(services, job) },
  [COUNT_TABLE]: {
    // One at a time, since the tables of a sitting all write to one tournament.
    concurrency: 1,
    run: async (job) => showUnlessSitting(services, await services.tournaments.countTable(job)),
  },
  [SHOW_TOURNAMENT]: services.tournamentDelivery,
  [POST_NEWS]: services.outbox.handler(newsPost(services)),
  [POST_CHAMPION]: services.outbox.handler(championPost(services)),
});
