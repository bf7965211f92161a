import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../tables/clock.ts';
import { DELIVERY_MS, type Display } from '../../tables/display.ts';
import type { Table } from '../../tables/table.ts';

// Besides the processes that owe a delivery, a table's checks can hold these two.
/** Something could not be sent yet. */
const RETRY = 'retry';
/** A call that timed out may still land, on top of later ones. */
const DOUBT = 'doubt';

const LONGEST_BACKOFF_MS = 5 * MINUTE_MS;

/** How a delivery went. */
export interface Report {
  /** The table as the delivery found it, and when. */
  readonly found: Table;
  readonly startedAt: number;
  readonly processId: string;
  /** This process is about to deliver again. */
  readonly again: boolean;
  readonly unfinished: boolean;
  readonly unsure: boolean;
  readonly limitedMs: number;
}

/** Whether the notes on what each message shows may be wrong, after a crash or a timeout. */
export const isInDoubt = ({ checks }: Display, now: number): boolean =>
  Object.entries(checks).some(([name, dueAt]) => name !== RETRY && dueAt <= now);

/** When the messages must next be looked at, now that a delivery is done. */
export function checksAfter(
  stored: Display,
  report: Report,
  now: number,
): Pick<Display, 'checks' | 'failures'> {
  const { found, startedAt, processId, again, unfinished, unsure, limitedMs } = report;
  const isDone = ([name, dueAt]: [string, number]): boolean =>
    name === processId ||
    (dueAt === found.display.checks[name] && (name === RETRY || dueAt <= startedAt));
  const checks = Object.fromEntries(
    Object.entries(stored.checks).filter((check) => !isDone(check)),
  );
  const backoffMs = Math.min(SECOND_MS * 2 ** stored.failures, LONGEST_BACKOFF_MS);
  if (again) checks[processId] = now + DELIVERY_MS;
  if (unfinished)
    checks[RETRY] = now + (unsure ? Math.max(limitedMs, backoffMs) : limitedMs || backoffMs);
  if (unsure) checks[DOUBT] = now + Math.max(DELIVERY_MS, backoffMs);
  return { checks, failures: unfinished ? stored.failures + 1 : 0 };
}

/** An ended table is kept only until its result is shown, or a day if Discord will not take it. */
export const isSpent = ({ ended, display }: Table, now: number): boolean =>
  ended !== null && (Object.keys(display.checks).length === 0 || now - ended.at > DAY_MS);
