import { DAY_MS } from '../../../base/clock.ts';
import { momentAt, wallTime, type Zone } from '../../../base/time-zone.ts';
import { CHECK_IN_MS } from './progress.ts';
import { seededHex } from './seeded.ts';
import type { Tournament } from './tournament.ts';

export const WEEK_MS = 7 * DAY_MS;
export const LATEST_START_MS = 4 * WEEK_MS;
/** A weekly tournament stops when it has not taken place this often in a row. */
const MAX_EMPTY_WEEKS = 3;

export type Announcement = Pick<
  Tournament,
  'scopeId' | 'id' | 'channelId' | 'locale' | 'organiserId' | 'plan' | 'seed' | 'plannedAt' | 'zone'
>;

export function newTournament(announcement: Announcement, now: number): Tournament {
  const { plannedAt } = announcement;
  const isSoon = plannedAt - now <= CHECK_IN_MS;
  return {
    ...announcement,
    swissSittings: announcement.plan.sittings ?? 0,
    emptyWeeks: 0,
    entrants: [],
    entrantsIssued: 0,
    barred: [],
    sittings: [],
    phase: isSoon ? 'check-in' : 'sign-up',
    dueAt: isSoon ? plannedAt : plannedAt - CHECK_IN_MS,
    since: now,
    threads: [],
    openAt: 0,
    edition: 1,
  };
}

/** Next week's, if one follows a tournament that has ended. It keeps the time on the zone's clocks, and the threads. */
export function successorOf(tournament: Tournament, zone: Zone): Tournament | undefined {
  const { scopeId, channelId, locale, organiserId, plan, threads, ended } = tournament;
  if (!ended || !plan.weekly) return undefined;
  const wasEmpty = ended.cancelled === 'too-few' || ended.cancelled === 'nobody-came';
  const emptyWeeks = wasEmpty ? tournament.emptyWeeks + 1 : 0;
  if (ended.cancelled && (!wasEmpty || emptyWeeks >= MAX_EMPTY_WEEKS)) return undefined;
  const last = wallTime(tournament.plannedAt, zone);
  const weeks = Math.max(1, Math.ceil((wallTime(ended.at + CHECK_IN_MS, zone) - last) / WEEK_MS));
  const seed = seededHex(tournament.seed, 'next week');
  // As long as an id that is made from an interaction's.
  const id = BigInt(`0x${seededHex(seed, 'id').slice(0, 15)}`).toString(36);
  const plannedAt = momentAt(last + weeks * WEEK_MS, zone);
  const next = { scopeId, id, channelId, locale, organiserId, plan, seed, plannedAt, zone };
  return { ...newTournament(next, ended.at), emptyWeeks, threads };
}
