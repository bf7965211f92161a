import { DAY_MS } from '../../base/clock.ts';
import { momentAt, wallDate, type Zone } from '../../base/time-zone.ts';
import { type CalendarPeriod, HISTORY_DAYS, REMOVAL_DAYS } from './types.ts';

export function dayOf(time: number, zone: Zone): CalendarPeriod {
  const date = wallDate(time, zone);
  const name = new Date(date).toISOString().slice(0, 'yyyy-mm-dd'.length);
  return { name, endsAt: momentAt(date + DAY_MS, zone) };
}

export function monthNamed(name: string, zone: Zone): CalendarPeriod {
  const first = new Date(name);
  return { name, endsAt: momentAt(first.setUTCMonth(first.getUTCMonth() + 1), zone) };
}

export const monthOf = (time: number, zone: Zone): CalendarPeriod =>
  monthNamed(new Date(wallDate(time, zone)).toISOString().slice(0, 'yyyy-mm'.length), zone);

/** Matches that ended by this time are no longer shown, even if they are not yet deleted. */
export const historyCutoff = (now: number): number => now - HISTORY_DAYS * DAY_MS;

export const matchExpiry = (endedAt: number): number => endedAt + HISTORY_DAYS * DAY_MS;

/** When all of a scope's data expires: never while it has the bot. */
export const purgeAt = ({ removedAt }: { readonly removedAt: number | null }): number =>
  removedAt === null ? Infinity : removedAt + REMOVAL_DAYS * DAY_MS;
