import { setImmediate } from 'node:timers/promises';

export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** Time is injected, so that tests and the simulation can control it. */
export interface Clock {
  /** Milliseconds since 1970. Never less than before, so it also measures spans. */
  now(): number;
  /** Tells the task how late it runs, which reveals a frozen process. Returns a way to cancel. */
  after(ms: number, task: (lateMs: number) => void): () => void;
  /** Resolves once the network traffic that is waiting has been handled. */
  yieldToIo(): Promise<void>;
  /** Takes Discord's time, and follows the host's clock if the two agree. */
  correct?(discordNow: number): void;
  /** Takes a time that was stored, and continues from it if the host's clock was set back since. */
  resumeFrom?(storedAt: number): void;
}

/** Two times agree if they are this close. An interaction that is older cannot be answered. */
const AGREES_MS = 3 * SECOND_MS;
/** A clock that is ahead loses this share of the time that passes, until it is right. */
const SLOWING = 0.05;
/** A stored time that is further ahead was wrong, and would take days to lose again. */
const MAX_RESUME_MS = 2 * HOUR_MS;

/**
 * Reads the host's clock at the start and then counts on a monotonic one, so that a step of the
 * host's clock changes no span. A correction leaps forward, or slows the clock: it never goes back.
 */
export function steadyClock(monotonic: Clock, hostNow: () => number): Required<Clock> {
  let base = { offset: hostNow() - monotonic.now(), at: 0, aheadMs: 0 };
  const timeAt = (at: number): number =>
    at + base.offset - Math.min(base.aheadMs, (at - base.at) * SLOWING);
  const now = (): number => Math.floor(timeAt(monotonic.now()));
  function moveTowards(right: number): void {
    const at = monotonic.now();
    const time = timeAt(at);
    if (Math.abs(right - time) < SECOND_MS) return;
    base = { offset: Math.max(right, time) - at, at, aheadMs: Math.max(0, time - right) };
  }
  return {
    now,
    after: monotonic.after,
    yieldToIo: monotonic.yieldToIo,
    correct(discordNow) {
      if (Math.abs(hostNow() - discordNow) <= AGREES_MS) moveTowards(hostNow());
    },
    resumeFrom(storedAt) {
      if (storedAt > now() && storedAt <= now() + MAX_RESUME_MS) moveTowards(storedAt);
    },
  };
}

const monotonicClock: Clock = {
  now: () => performance.now(),
  after(ms, task) {
    const dueAt = performance.now() + ms;
    const timeout = setTimeout(() => task(Math.round(performance.now() - dueAt)), ms);
    return () => clearTimeout(timeout);
  },
  yieldToIo: () => setImmediate(),
};

export const systemClock: Clock = steadyClock(monotonicClock, () => Date.now());
