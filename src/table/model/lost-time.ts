import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../base/clock.ts';
import type { Outage } from '../../base/outages.ts';
import { downtimeMs } from '../../base/outages.ts';
import type { Pace, Timer } from './table.ts';
import { PAUSE_TURNS, TURN_MS } from './timers.ts';

/** Less than this is ordinary network delay. Giving it back would change every countdown. */
const NEGLIGIBLE_MS = 2 * SECOND_MS;

/**
 * Extends the deadline by outages, and by time in which the turn was not shown. It also leaves the
 * player a moment to notice that the bot works again. Null if no time was lost.
 *
 * @param shownAt For a person's turn: when they could first see it, or null if they cannot yet.
 */
export function withLostTime(
  timer: Timer,
  pace: Pace,
  { outages, shownAt }: { outages: readonly Outage[]; shownAt?: number | null },
  now: number,
): Timer | null {
  const unshown: Outage[] = shownAt === undefined ? [] : [[timer.since, shownAt ?? now]];
  const lost = [...outages, ...unshown];
  const lostMs = downtimeMs(lost, timer.since);
  if (lostMs <= NEGLIGIBLE_MS) return null;
  const recoveredAt = Math.max(...lost.map(([, to]) => to));
  const leastMs =
    timer.wait === 'turn' || timer.wait === 'ready' ? Math.min(TURN_MS[pace] / 2, MINUTE_MS) : 0;
  return {
    ...timer,
    dueAt: Math.max(timer.dueAt + lostMs, recoveredAt + leastMs),
    nudgeAt: timer.nudgeAt === null ? null : timer.nudgeAt + lostMs,
    since: now,
  };
}

/** How long a turn that cannot be shown is waited for, so that its channel is not stuck for ever. */
export const unshownLimitMs = (pace: Pace): number =>
  Math.max(HOUR_MS, PAUSE_TURNS * TURN_MS[pace]);
