import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../../src/base/clock.ts';
import type { Outage } from '../../../../src/base/outages.ts';
import { momentAt, type Zone } from '../../../../src/base/time-zone.ts';
import { closesAt, numberAt } from '../../../../src/features/daily/model/calendar.ts';
import type { Day, Days } from '../../../../src/features/daily/model/days.ts';
import {
  dayOf,
  NO_DAYS,
  streakOn,
  tallyOn,
  withDay,
} from '../../../../src/features/daily/model/days.ts';
import { changeoverTo, type StreakRules } from '../../../../src/features/daily/model/streaks.ts';

const holds = <Case>(cases: fc.Arbitrary<Case>, check: (one: Case) => void) =>
  fc.assert(fc.property(cases, check), { numRuns: 100 });

/** Someone who solves whichever puzzle is open when they come. */
class Solver {
  days: Days<Day> = NO_DAYS;
  readonly credited: number[] = [];
  rules: StreakRules;

  constructor(zone: Zone, outages: Outage[] = []) {
    this.rules = { zone, outages };
  }

  comes(time: number) {
    const number = numberAt(this.rules, time);
    if (dayOf(this.days, number)) return;
    this.credited.push(number);
    this.days = withDay(this.days, { number, won: true }, this.rules);
  }

  changesZone(zone: string, time: number) {
    this.rules = { ...this.rules, zone, changeover: changeoverTo(zone, this.rules, time) };
  }

  streakAt = (time: number) => streakOn(this.days, numberAt(this.rules, time), this.rules);

  get streak() {
    return tallyOn(this.days, Infinity).streak;
  }
}

/** The extremes, odd offsets, and clocks that change at midnight or by half an hour. */
const zones = fc.constantFrom(
  ...['UTC', 'Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Pacific/Chatham', 'Australia/Lord_Howe'],
  ...['Asia/Kathmandu', 'Europe/Amsterdam', 'Atlantic/Azores', 'America/Havana'],
  ...['America/Santiago', 'America/Los_Angeles'],
);
/** Dates shortly before clocks change. */
const dates = fc
  .tuple(fc.constantFrom('03-06', '03-27', '04-03', '09-04', '10-23', '10-30'), fc.nat(3))
  .map(([date, days]) => Date.parse(`2030-${date}`) + days * DAY_MS);
const LAST_MINUTE = 24 * 60 - 1;
const timeOfDay = fc
  .oneof(fc.constantFrom(0, LAST_MINUTE), fc.nat(LAST_MINUTE))
  .map((minutes) => minutes * MINUTE_MS);

/** A visit on each of some consecutive days in a zone. */
const visits = fc
  .tuple(zones, dates, fc.array(timeOfDay, { minLength: 5, maxLength: 8 }))
  .map(([home, first, times]) => ({
    home,
    times: times.map((time, day) => momentAt(first + day * DAY_MS + time, home)),
  }));

it('counts every consecutive day in the server’s zone, and ends with one that is missed', () => {
  holds(visits, ({ home, times }) => {
    const [daily, lapsed] = [new Solver(home), new Solver(home)];
    for (const time of times) daily.comes(time);
    for (const time of times.toSpliced(2, 1)) lapsed.comes(time);
    expect([daily.streak, lapsed.streak]).toEqual([times.length, times.length - 3]);
  });
});

it('survives consecutive days anywhere on earth where no zone is set, but not three days away', () => {
  holds(visits, ({ times }) => {
    const solver = new Solver(null);
    for (const time of times) solver.comes(time);
    expect(solver.streak).toBe(solver.credited.length);
    expect(solver.streakAt(times.at(-1)! + 3 * DAY_MS)).toBe(0);
  });
});

it('survives the visits that an outage prevented, with a zone or without', () => {
  const lengths = fc.array(fc.option(fc.integer({ min: 30, max: 3000 }), { freq: 2 }));
  holds(fc.tuple(visits, fc.boolean(), lengths), ([{ home, times }, hasZone, minutes]) => {
    const outages = times.slice(1, -1).flatMap((time, day): Outage[] => {
      const half = ((minutes[day] ?? 0) * MINUTE_MS) / 2;
      return half > 0 ? [[time - half, time + half]] : [];
    });
    const solver = new Solver(hasZone ? home : null, outages);
    for (const time of times)
      if (!outages.some(([from, to]) => from < time && time < to)) solver.comes(time);
    expect(solver.streak).toBe(solver.credited.length);
  });
});

it('excuses no day for a restart, unless the day ended during it', () => {
  const monday = Date.UTC(2030, 0, 14);
  const after = (downAt: number) => {
    const solver = new Solver('UTC', [[monday + downAt, monday + downAt + 2 * MINUTE_MS]]);
    solver.comes(monday);
    return solver.streakAt(monday + 2.5 * DAY_MS);
  };
  expect([36 * HOUR_MS, 48 * HOUR_MS - MINUTE_MS].map(after)).toEqual([0, 1]);
});

const changes = fc.array(fc.tuple(zones, timeOfDay), { minLength: 1, maxLength: 5 });

it('keeps a live streak through any change of zone and the day after, and revives no other', () => {
  const cases = fc.tuple(visits, fc.boolean(), fc.nat(96), fc.nat(48), zones);
  holds(cases, ([{ home, times }, hadZone, hoursAway, hoursDown, zone]) => {
    const last = times.at(-1)!;
    const solver = new Solver(hadZone ? home : null, [[last, last + hoursDown * HOUR_MS]]);
    for (const time of times) solver.comes(time);
    const now = last + Math.max(hoursAway, hoursDown) * HOUR_MS;
    const before = solver.streakAt(now);
    solver.changesZone(zone, now);
    const next = numberAt(solver.rules, now) + 1;
    if (before > 0) expect(streakOn(solver.days, next, solver.rules)).toBe(before);
    if (before > 0 || hoursDown === 0) expect(solver.streakAt(now)).toBe(before);
    expect(streakOn(solver.days, next + 1, solver.rules)).toBe(0);
  });
});

it('credits no puzzle twice and reopens none, however often the zone changes', () => {
  holds(fc.tuple(dates, changes), ([first, changes]) => {
    const solver = new Solver(null);
    let now = first;
    for (const [zone, wait] of changes) {
      now += wait;
      solver.comes(now);
      const recent = [0, 1, 2, 3].map((back) => numberAt(solver.rules, now) - back);
      const closed = () => recent.filter((number) => closesAt(solver.rules, number) <= now);
      const before = closed();
      solver.changesZone(zone, now);
      expect(closed()).toEqual(expect.arrayContaining(before));
      solver.comes(now);
    }
    expect(solver.credited).toEqual([...new Set(solver.credited)].sort((a, b) => a - b));
    expect(solver.streak).toBe(solver.credited.length);
  });
});
