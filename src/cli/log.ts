import { type DestinationStream, type Logger, pino } from 'pino';
import pretty from 'pino-pretty';
import { StoreUnavailable } from '../base/store-unavailable.ts';
import type { TableRef } from '../table/model/index.ts';
import type { Config } from './config.ts';

const OUTAGE_QUIET_MS = 30_000;

/** JSON lines for a collector, or readable ones on a terminal. */
export function createLog(
  level: Config['logLevel'],
  output: DestinationStream & { readonly isTTY?: boolean } = process.stdout,
): Logger {
  const readable = { ignore: 'pid,hostname', singleLine: true, errorLikeObjectKeys: ['stack'] };
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
    },
    output.isTTY ? pretty({ ...readable, destination: output, sync: true }) : output,
  );
}

/** Logs an error by its message and stack alone: its other fields may hold a token or a hand. */
export function reporterFor(log: Logger): (error: unknown, ref?: TableRef) => void {
  let quietUntil = 0;
  return function report(error, ref) {
    const where = ref && { guild: ref.scopeId, table: ref.id };
    if (error instanceof AggregateError) {
      for (const each of error.errors) report(each, ref);
    } else if (!(error instanceof StoreUnavailable)) {
      const { message, stack } =
        error instanceof Error ? error : new Error('Something that is not an error was thrown');
      log.error({ ...where, stack }, message);
    } else if (performance.now() >= quietUntil) {
      // Every click and sweep meets the same outage.
      quietUntil = performance.now() + OUTAGE_QUIET_MS;
      log.warn(error.message);
    }
  };
}
