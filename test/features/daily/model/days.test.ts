import { expect, it } from 'vitest';
import {
  closesAt,
  lastClosedAt,
  numberAt,
  weekdayOf,
} from '../../../../src/features/daily/model/calendar.ts';
import {
  type Day,
  type Days,
  NO_DAYS,
  tallyOn,
  withDay,
} from '../../../../src/features/daily/model/days.ts';

/** A negative number is a day that was lost. */
const played = (...numbers: number[]) =>
  numbers.reduce<Days<Day>>(
    (days, n) => withDay(days, { number: Math.abs(n), won: n > 0 }),
    NO_DAYS,
  );

it('turns to the next puzzle at midnight UTC, and closes the last a quarter of an hour later', () => {
  expect(numberAt(Date.UTC(2026, 11, 27, 23, 59, 59))).toBe(7);
  expect(numberAt(Date.UTC(2026, 11, 28))).toBe(8);
  expect([7, 8, -6].map(weekdayOf)).toEqual([6, 0, 0]);
  expect(closesAt(7)).toBe(Date.UTC(2026, 11, 28, 0, 15));
  expect([closesAt(7) - 1, closesAt(7)].map(lastClosedAt)).toEqual([6, 7]);
});

it('keeps a streak through the next day, and ends it with a lost day or a missed one', () => {
  expect(tallyOn(played(1, 2, 3, 4), 5)).toMatchObject({ streak: 4, played: 4, won: 4 });
  expect(tallyOn(played(1, 2, 3, 4), 6)).toMatchObject({ streak: 0, best: 4 });
  expect(tallyOn(played(1, 2, -3, 4), 4)).toMatchObject({ streak: 1, best: 2, played: 4, won: 3 });
  expect(tallyOn(played(1, 2, 4), 4).streak).toBe(1);
});

it('joins a streak when yesterday’s puzzle is finished after today’s', () => {
  expect(tallyOn(played(1, 2, 4, 3), 4).streak).toBe(4);
});

it('stores two days, however many were played', () => {
  expect(played(1, 2, 3, 4, 5).recent.map(({ number }) => number)).toEqual([4, 5]);
});
