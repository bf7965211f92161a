import { DAY_MS, MINUTE_MS } from '../../../base/clock.ts';
import { momentAt, wallDate, type Zone } from '../../../base/time-zone.ts';

// Puzzles are numbered by a scope's own days.

/** The date of puzzle 1, a Monday. */
const FIRST_DAY = Date.UTC(2026, 11, 21);

/** Someone who opened a puzzle just before midnight may still finish it. */
const GRACE_MS = 15 * MINUTE_MS;

/** What the latest change of a scope's zone left behind. */
export interface Changeover {
  /** The puzzle that was then open. No earlier one opens again, so none can count twice. */
  readonly number: number;
  readonly openedAt: number;
  /** Missing the puzzles from this one up to `number` ends no streak. */
  readonly excusedFrom: number;
}

export interface Calendar {
  readonly zone: Zone;
  readonly changeover?: Changeover | undefined;
}

/** The calendar of a scope that has chosen no zone. */
export const NO_ZONE: Calendar = { zone: null };

const dateOf = (number: number): number => FIRST_DAY + (number - 1) * DAY_MS;

export const numberAt = ({ zone, changeover }: Calendar, time: number): number =>
  Math.max((wallDate(time, zone) - FIRST_DAY) / DAY_MS + 1, changeover?.number ?? -Infinity);

export const opensAt = ({ zone, changeover }: Calendar, number: number): number =>
  changeover && number <= changeover.number
    ? changeover.openedAt - (changeover.number - number) * DAY_MS
    : momentAt(dateOf(number), zone);

/** From this moment its answers no longer count. */
export const closesAt = (calendar: Calendar, number: number): number =>
  opensAt(calendar, number + 1) + GRACE_MS;

export function lastClosedAt(calendar: Calendar, time: number): number {
  const yesterday = numberAt(calendar, time) - 1;
  return time < closesAt(calendar, yesterday) ? yesterday - 1 : yesterday;
}

/** 0 on Monday, 6 on Sunday. */
export const weekdayOf = (number: number): number => (new Date(dateOf(number)).getUTCDay() + 6) % 7;

/** In puzzles. */
export const WEEK = 7;

export const endsWeek = (number: number): boolean => weekdayOf(number) === WEEK - 1;
