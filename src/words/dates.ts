import type { Zone } from '../base/time-zone.ts';
import type { Words } from './en/index.ts';

// Dates for pictures and menus. Messages use Discord's timestamps, which follow the reader's clock.

/** Such as "Dec 2026", for a month's name such as `2026-12` or a wall time. */
export const monthText = ({ locales }: Words, month: string | number): string =>
  new Date(month).toLocaleDateString(locales[0], {
    month: 'short',
    year: 'numeric',
    timeZone: 'UTC',
  });

/** Such as "Dec" and "2026", for narrow columns. */
export const monthAndYear = ({ locales }: Words, month: string): string[] => [
  new Date(month).toLocaleDateString(locales[0], { month: 'short', timeZone: 'UTC' }),
  `${new Date(month).getUTCFullYear()}`,
];

/** Such as "Dec 31, 2026". */
export const dateText = ({ locales }: Words, time: number, zone: Zone): string =>
  new Date(time).toLocaleDateString(locales[0], { dateStyle: 'medium', timeZone: zone ?? 'UTC' });

/** Such as "8:00 PM". */
export const clockText = ({ locales }: Words, time: number, zone: Zone): string =>
  new Date(time).toLocaleTimeString(locales[0], { timeStyle: 'short', timeZone: zone ?? 'UTC' });
