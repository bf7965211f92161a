import { DAY_MS } from '../../base/clock.ts';
import { type CalendarPeriod, HISTORY_DAYS, REMOVAL_DAYS } from './types.ts';

export function dayOf(time: number): CalendarPeriod {
  const name = new Date(time).toISOString().slice(0, 'yyyy-mm-dd'.length);
  return { name, endsAt: Date.parse(name) + DAY_MS };
}

export function monthOf(time: number): CalendarPeriod {
  const date = new Date(time);
  return {
    name: date.toISOString().slice(0, 'yyyy-mm'.length),
    endsAt: Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1),
  };
}

/** Matches that ended by this time are no longer shown, even if they are not yet deleted. */
export const historyCutoff = (now: number): number => now - HISTORY_DAYS * DAY_MS;

export const matchExpiry = (endedAt: number): number => endedAt + HISTORY_DAYS * DAY_MS;

/** When all of a scope's data expires: never while it has the bot. */
export const purgeAt = ({ removedAt }: { readonly removedAt: number | null }): number =>
  removedAt === null ? Infinity : removedAt + REMOVAL_DAYS * DAY_MS;
