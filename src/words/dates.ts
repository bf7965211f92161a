import type { Words } from './en/index.ts';

// Dates by UTC, for pictures. Messages use Discord's timestamps, which follow the reader's clock.

/** Such as "Dec 2026". */
export const monthText = ({ locales }: Words, time: number): string =>
  new Date(time).toLocaleDateString(locales[0], {
    month: 'short',
    year: 'numeric',
    timeZone: 'UTC',
  });

/** Such as "Dec" and "2026", for narrow columns. */
export const monthAndYear = ({ locales }: Words, time: number): string[] => [
  new Date(time).toLocaleDateString(locales[0], { month: 'short', timeZone: 'UTC' }),
  `${new Date(time).getUTCFullYear()}`,
];

/** Such as "Dec 31, 2026". */
export const dateText = ({ locales }: Words, time: number): string =>
  new Date(time).toLocaleDateString(locales[0], { dateStyle: 'medium', timeZone: 'UTC' });
