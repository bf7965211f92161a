import { setFlagsFromString } from 'node:v8';
import type { Logger } from 'pino';
import { systemClock } from '../base/clock.ts';
import { FEATURES } from './features.ts';
import { reporterFor } from './log.ts';
import { launch, type RunConfig, type Running } from './run.ts';

/** Docker waits ten seconds before it kills. Unfinished work resumes at the next start. */
const STOP_TIMEOUT_MS = 8000;
const EXIT_DELAY_MS = 200;
const PARENT_CHECK_MS = 200;
/** With memory to spare V8 lets its heap grow fourfold between collections, all of it garbage. */
const HEAP_GROWTH = '--heap-growing-percent=70';

/** A repeated signal changes nothing, since under npm one Ctrl+C can arrive twice. */
function stopRequested(): Promise<undefined> {
  return new Promise((resolve) => {
    const stop = (): void => resolve(undefined);
    process.on('SIGINT', stop).on('SIGTERM', stop);
    // npm passes a signal only to the shell that it runs us in, which may die without passing it on.
    if (['start', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) {
      const parent = process.ppid;
      setInterval(() => process.ppid !== parent && stop(), PARENT_CHECK_MS).unref();
    }
  });
}

async function stopInTime(running: Running, log: Logger): Promise<void> {
  const timeout = setTimeout(() => {
    log.warn('Stopped with work unfinished. It resumes at the next start');
    process.exit(1);
  }, STOP_TIMEOUT_MS);
  await running.stop();
  clearTimeout(timeout);
}

/** Runs the bot until a signal stops it or Discord closes the gateway for good. */
export async function runUntilStopped(
  config: RunConfig,
  log: Logger,
  onReady: (running: Running) => void,
): Promise<void> {
  setFlagsFromString(HEAP_GROWTH);
  // Node would print all of the error's fields, and a failed call's hold its token.
  process.on('uncaughtException', (error) => {
    reporterFor(log)(error);
    process.exit(1);
  });
  // discord.js leaves promises unhandled while it reconnects, and recovers. A restart would cost a login.
  process.on('unhandledRejection', (error) => reporterFor(log)(error));
  const stopping = stopRequested();
  const warmUps = FEATURES.map((feature) => feature.warmUp?.(systemClock, reporterFor(log)));
  let running: Running | undefined;
  try {
    running = await Promise.race([stopping, launch(config, log)]);
    const ready = await Promise.race([stopping, running?.connected.then(() => running)]);
    if (ready) onReady(ready);
    await Promise.race([stopping, ready?.refused]);
    log.info('Stopping');
  } finally {
    for (const stop of warmUps) stop?.();
    if (running) await stopInTime(running, log);
    // A login that was still waiting its turn would keep the process alive.
    setTimeout(() => process.exit(), EXIT_DELAY_MS).unref();
  }
}
