import { MINUTE_MS, SECOND_MS } from '../../../base/clock.ts';
import { range } from '../../../base/list.ts';
import { playersOf } from './entry.ts';
import { tablesFor } from './plan.ts';
import { deadlineOf, end } from './progress.ts';
import { withPairing, withThread } from './results.ts';
import { type Fixture, undecidedIn } from './seating.ts';
import type { Pairing, Tournament } from './tournament.ts';

// Opening threads and tables, a few at a time, so that Discord's rate limits leave room for others.

export const READY_MS = 2 * MINUTE_MS;
const AT_ONCE = 2;
const BATCH_MS = SECOND_MS;
/** A process has this long to open a batch. If it crashes, the batch is then tried again. */
const CLAIM_MS = 10 * SECOND_MS;
/** Threads are made only this long ahead, since Discord's notice of each buries the sign-up. */
const THREADS_AHEAD_MS = 2 * MINUTE_MS;
const RETRY_MS = 30 * SECOND_MS;
const GIVE_UP_MS = 10 * MINUTE_MS;

/** The numbers, from 0, of the threads that check-in has yet to make. */
function threadsToMake(tournament: Tournament): number[] {
  if (tournament.phase !== 'check-in') return [];
  const tables = tablesFor(tournament.plan.format, playersOf(tournament).length);
  return tables > 1 ? range(tables).filter((table) => !tournament.threads[table]) : [];
}

export const unopenedIn = (tournament: Tournament): Fixture[] =>
  tournament.ended ? [] : undecidedIn(tournament).filter(({ pairing }) => !pairing.threadId);

/** The tables that a cancellation has yet to close. */
export const unclosedIn = (tournament: Tournament): Fixture[] =>
  tournament.ended ? undecidedIn(tournament).filter(({ pairing }) => !pairing.voided) : [];

function nextBatchAt(tournament: Tournament): number {
  const { openAt } = tournament;
  if (unopenedIn(tournament).length + unclosedIn(tournament).length > 0) return openAt;
  if (threadsToMake(tournament).length === 0) return Infinity;
  return Math.max(openAt, deadlineOf(tournament) - THREADS_AHEAD_MS);
}

/** When a tournament's job is next due. Null: never again. */
export const wakeAt = (tournament: Tournament): number | null =>
  tournament.phase === 'archived'
    ? null
    : Math.min(deadlineOf(tournament), nextBatchAt(tournament));

/**
 * The numbers of the tables whose threads, and tables if they are paired, are to be opened next.
 * Those that have a thread go first, since Discord can refuse new threads for minutes.
 */
export function batchOf(tournament: Tournament): number[] {
  const lacksThread = (table: number): number => Number(!tournament.threads[table]);
  return [...threadsToMake(tournament), ...unopenedIn(tournament).map(({ table }) => table)]
    .sort((a, b) => lacksThread(a) - lacksThread(b))
    .slice(0, AT_ONCE);
}

/** Reserves the next batch for this process, if it is due. */
export const claim = (tournament: Tournament, now: number): Tournament =>
  now < nextBatchAt(tournament) ? tournament : { ...tournament, openAt: now + CLAIM_MS };

/** The result of trying to open one thread or table. */
export interface Opened {
  readonly table: number;
  /** Null: its thread is taken by another game. */
  readonly threadId?: string | null;
  readonly tableId?: string;
  readonly seated?: Pairing['seated'];
  readonly failure?: {
    readonly why: 'transient' | 'refused' | 'channel-gone';
    readonly retryMs?: number;
  };
}

export function withOpened(
  tournament: Tournament,
  { table, threadId, tableId, seated }: Opened,
): Tournament {
  if (threadId === undefined) return tournament;
  if (tableId === undefined) return withThread(tournament, table, threadId);
  // The table may have ended already, and lost its thread.
  const fixture = undecidedIn(tournament).find((one) => one.tableId === tableId);
  return fixture && threadId
    ? withPairing(withThread(tournament, table, threadId), fixture, { threadId, seated })
    : tournament;
}

/** Notes a batch that began at `claimedAt`, and sets the time of the next. */
export function noteBatch(
  before: Tournament,
  batch: readonly Opened[],
  claimedAt: number,
  now: number,
): Tournament {
  const tournament = batch.reduce(withOpened, before);
  const failures = batch.flatMap(({ failure }) => failure ?? []);
  const isRefused = failures.some(({ why }) => why === 'refused');
  const refusedSince = isRefused ? (tournament.refusedSince ?? now) : undefined;
  if (!tournament.ended && failures.some(({ why }) => why === 'channel-gone'))
    return end(tournament, now, 'channel-gone');
  if (tournament.phase === 'sitting' && now - (refusedSince ?? now) >= GIVE_UP_MS)
    return end(tournament, now, 'no-threads');
  const waits = failures.map(({ why, retryMs = CLAIM_MS / 2 }) =>
    why === 'refused' ? RETRY_MS : retryMs,
  );
  const openAt = Math.max(claimedAt + BATCH_MS, ...waits.map((ms) => now + ms));
  return { ...tournament, refusedSince, openAt };
}
