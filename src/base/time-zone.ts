import { LRUCache } from 'lru-cache';
import { DAY_MS, SECOND_MS } from './clock.ts';

// A wall time is what a zone's clocks show, held as the moment at which UTC's show the same.
// Every day of wall time is `DAY_MS` long, so dates are worked out in it.

/** An IANA name. Null while a scope has chosen none, and goes by UTC. */
export type Zone = string | null;

const formats = new LRUCache<string, Intl.DateTimeFormat>({
  max: 100,
  memoMethod: (timeZone) =>
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      hourCycle: 'h23',
      year: 'numeric',
      month: 'numeric',
      day: 'numeric',
      hour: 'numeric',
      minute: 'numeric',
      second: 'numeric',
    }),
});

export function wallTime(time: number, zone: Zone): number {
  if (zone === null) return time;
  const parts = formats.memo(zone).formatToParts(time);
  const part = (type: Intl.DateTimeFormatPartTypes): number =>
    Number(parts.find((one) => one.type === type)?.value);
  const date = Date.UTC(part('year'), part('month') - 1, part('day'));
  return new Date(date).setUTCHours(part('hour'), part('minute'), part('second'), time % SECOND_MS);
}

/** A wall time that occurs twice gives the first. One that the clocks skip moves on with them. */
export function momentAt(wall: number, zone: Zone): number {
  const withOffsetOf = (time: number): number => wall - (wallTime(time, zone) - time);
  const [before, after] = [withOffsetOf(wall - DAY_MS), withOffsetOf(wall + DAY_MS)];
  return [before, after].find((time) => wallTime(time, zone) === wall) ?? before;
}

/** The wall time of the midnight with which a moment's day began. */
export const wallDate = (time: number, zone: Zone): number =>
  Math.floor(wallTime(time, zone) / DAY_MS) * DAY_MS;
