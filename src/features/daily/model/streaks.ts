import { MINUTE_MS } from '../../../base/clock.ts';
import { downtimeMs, type Outage } from '../../../base/outages.ts';
import type { Zone } from '../../../base/time-zone.ts';
import { type Calendar, type Changeover, numberAt, opensAt } from './calendar.ts';

// Which puzzles can be missed without ending a streak.

export interface StreakRules extends Calendar {
  readonly outages: readonly Outage[];
}

/** Longer than a restart, after which a player simply tries again. */
export const EXCUSING_DOWNTIME_MS = 15 * MINUTE_MS;

/** Bounds the search, since all the time before the bot's first login is an outage. */
const MAX_MISSED = 366;

/** A change of zone cut its day short, or the bot was down for long or as the day ended. */
function isExcused(rules: StreakRules, number: number): boolean {
  const { changeover, outages } = rules;
  if (changeover && number >= changeover.excusedFrom && number <= changeover.number) return true;
  const [start, end] = [opensAt(rules, number), opensAt(rules, number + 1)];
  return (
    downtimeMs(outages, start) - downtimeMs(outages, end) >= EXCUSING_DOWNTIME_MS ||
    outages.some(([from, to]) => from < end && end <= to)
  );
}

/**
 * The earliest puzzle, down to `floor`, from which a streak lasts until puzzle `number` without
 * another solve. Where no zone is set any single puzzle may be missed, since a player's consecutive
 * days can be two UTC days apart.
 */
function earliestLasting(rules: StreakRules, number: number, floor = -Infinity): number {
  const mayMiss = rules.zone === null ? 1 : 0;
  let last = number - 1;
  for (let missed = 0; last > Math.max(floor, number - MAX_MISSED); last--) {
    missed = isExcused(rules, last) ? 0 : missed + 1;
    if (missed > mayMiss) break;
  }
  return last;
}

/** Whether a streak that reached puzzle `last` goes on with puzzle `number`. */
export const lastsUntil = (rules: StreakRules, last: number, number: number): boolean =>
  earliestLasting(rules, number, last) <= last;

/** Every streak that is alive at a change of zone lasts through the new zone's first whole day. */
export function changeoverTo(zone: Zone, before: StreakRules, now: number): Changeover {
  const today = numberAt(before, now);
  const number = Math.max(today, numberAt({ zone }, now));
  return {
    number,
    openedAt: number === today ? opensAt(before, today) : now,
    excusedFrom: earliestLasting(before, today) + 1,
  };
}
