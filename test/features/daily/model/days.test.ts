import { expect, it } from 'vitest';
import {
  closesAt,
  lastClosedAt,
  NO_ZONE,
  numberAt,
  weekdayOf,
} from '../../../../src/features/daily/model/calendar.ts';
import {
  type Day,
  type Days,
  NO_DAYS,
  streakOn,
  tallyOn,
  withDay,
} from '../../../../src/features/daily/model/days.ts';

const UTC = { zone: 'UTC', outages: [] };

/** A negative number is a day that was lost. */
const played = (...numbers: number[]) =>
  numbers.reduce<Days<Day>>(
    (days, n) => withDay(days, { number: Math.abs(n), won: n > 0 }, UTC),
    NO_DAYS,
  );

it('turns to the next puzzle at midnight UTC, and closes the last a quarter of an hour later', () => {
  expect(numberAt(NO_ZONE, Date.UTC(2026, 11, 27, 23, 59, 59))).toBe(7);
  expect(numberAt(NO_ZONE, Date.UTC(2026, 11, 28))).toBe(8);
  expect([7, 8, -6].map(weekdayOf)).toEqual([6, 0, 0]);
  expect(closesAt(NO_ZONE, 7)).toBe(Date.UTC(2026, 11, 28, 0, 15));
  expect(
    [closesAt(NO_ZONE, 7) - 1, closesAt(NO_ZONE, 7)].map((time) => lastClosedAt(NO_ZONE, time)),
  ).toEqual([6, 7]);
});

it('keeps a streak through the next day, and ends it with a lost day or a missed one', () => {
  expect([5, 6].map((number) => streakOn(played(1, 2, 3, 4), number, UTC))).toEqual([4, 0]);
  expect(tallyOn(played(1, 2, -3, 4), 4)).toMatchObject({ streak: 1, best: 2, played: 4, won: 3 });
  expect(tallyOn(played(1, 2, 4), 4).streak).toBe(1);
});

it('joins a streak when yesterday’s puzzle is finished after today’s', () => {
  expect(tallyOn(played(1, 2, 4, 3), 4).streak).toBe(4);
});

it('stores two days, however many were played', () => {
  expect(played(1, 2, 3, 4, 5).recent.map(({ number }) => number)).toEqual([4, 5]);
});
