import { setFlagsFromString } from 'node:v8';
import type { Logger } from 'pino';
import { reporterFor } from './log.ts';
import { launch, type RunConfig, type Running } from './run.ts';

/** Docker waits ten seconds before it kills. What is cut short is made up at the next start. */
const PATIENCE_MS = 8000;
const LINGER_MS = 200;
const PARENT_CHECK_MS = 200;
/** With memory to spare V8 lets its heap grow fourfold between collections, all of it garbage. */
const HEAP_GROWTH = '--heap-growing-percent=25';

/** A repeated signal changes nothing, since under npm one Ctrl+C can arrive twice. */
function askedToStop(): Promise<undefined> {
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

async function finish(running: Running, log: Logger): Promise<void> {
  const impatience = setTimeout(() => {
    log.warn('Stopped with work unfinished. The next start makes it up');
    process.exit(1);
  }, PATIENCE_MS);
  await running.stop();
  clearTimeout(impatience);
}

/** Gives this process to a bot, until it is asked to stop or Discord shuts it out. */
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
  const asked = askedToStop();
  let running: Running | undefined;
  try {
    running = await Promise.race([asked, launch(config, log)]);
    const ready = await Promise.race([asked, running?.connected.then(() => running)]);
    if (ready) onReady(ready);
    await Promise.race([asked, ready?.refused]);
    log.info('Stopping');
  } finally {
    if (running) await finish(running, log);
    // A login that was still waiting its turn would keep the process alive.
    setTimeout(() => process.exit(), LINGER_MS).unref();
  }
}
