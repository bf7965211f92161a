import { DAY_MS, MINUTE_MS } from '../../../base/clock.ts';

// Puzzles are numbered by UTC day.

/** The day of puzzle 1, a Monday. */
const FIRST_DAY = Date.UTC(2026, 11, 21);

/** Someone who opened a puzzle just before midnight may still finish it. */
const GRACE_MS = 15 * MINUTE_MS;

export const numberAt = (time: number): number => Math.floor((time - FIRST_DAY) / DAY_MS) + 1;

export const opensAt = (number: number): number => FIRST_DAY + (number - 1) * DAY_MS;

/** From this moment its answers no longer count. */
export const closesAt = (number: number): number => opensAt(number + 1) + GRACE_MS;

export const lastClosedAt = (time: number): number => numberAt(time - GRACE_MS) - 1;

/** 0 on Monday, 6 on Sunday. */
export const weekdayOf = (number: number): number =>
  (new Date(opensAt(number)).getUTCDay() + 6) % 7;

/** In puzzles. */
export const WEEK = 7;

export const endsWeek = (number: number): boolean => weekdayOf(number) === WEEK - 1;
