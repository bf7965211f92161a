import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../../base/clock.ts';
import { range } from '../../../base/list.ts';
import type { Outage } from '../../../base/outages.ts';
import { downtimeMs } from '../../../base/outages.ts';
import { ok, refuse } from '../../../base/result.ts';
import { playersOf, withSeekersPaired } from './entry.ts';
import { knockoutOf, nextKnockout, placesOf } from './knockout.ts';
import { pairSwiss } from './pairing.ts';
import { FEWEST_ENTRANTS, sittingsFor } from './plan.ts';
import { withWalkovers } from './results.ts';
import { undecidedIn } from './seating.ts';
import {
  type Cancellation,
  type Change,
  hasBegun,
  isActive,
  isIn,
  membersOf,
  type Sitting,
  type Tournament,
  withMembers,
} from './tournament.ts';

// How a tournament moves between phases. Each phase has a deadline, so nobody need run it by hand.

export const CHECK_IN_MS = 10 * MINUTE_MS;
const BREAK_MS = MINUTE_MS;
const PAUSE_MS = HOUR_MS;
/** How long a sitting waits for someone to finish at another table, and how often it looks. */
const HOLD_MS = 5 * MINUTE_MS;
const HOLD_STEP_MS = 15 * SECOND_MS;
/** How often a sitting's tables are inspected, in case one will never report its end. */
const INSPECT_MS = MINUTE_MS;
/** For this long after the end, its messages are still edited if a match is voided or a name deleted. */
const ARCHIVE_MS = DAY_MS;
/** A delay shorter than this does not count as an outage. */
const NEGLIGIBLE_MS = 2 * SECOND_MS;
/** A start that the organiser did not ask for needs this many people. */
const FEWEST_PEOPLE = 2;

const inPhase = (
  tournament: Tournament,
  phase: Tournament['phase'],
  now: number,
  ms: number,
): Tournament => ({ ...tournament, phase, since: now, dueAt: now + ms });

export const end = (tournament: Tournament, now: number, cancelled?: Cancellation): Tournament => ({
  ...inPhase(tournament, 'over', now, INSPECT_MS),
  pausedUntil: undefined,
  ended: { at: now, cancelled },
});

function finish(tournament: Tournament, now: number): Tournament {
  const outcomes = tournament.sittings.flatMap(({ pairings }) =>
    pairings.flatMap(({ outcome }) => outcome ?? []),
  );
  const wasPlayed =
    outcomes.some(({ wasDealt }) => wasDealt) && outcomes.some(({ winner }) => winner !== null);
  const finished = end(tournament, now);
  return wasPlayed && placesOf(finished).length > 0
    ? finished
    : end(tournament, now, 'nobody-came');
}

const isSwissOver = ({ sittings, swissSittings }: Tournament): boolean =>
  sittings.length >= swissSittings;

/** A knockout that has begun is always played to its end. */
function nextSitting(tournament: Tournament): Sitting | undefined {
  if (knockoutOf(tournament).length > 0) return nextKnockout(tournament);
  if (!membersOf(tournament).some(isIn)) return undefined;
  if (isSwissOver(tournament)) return nextKnockout(tournament);
  return tournament.entrants.filter(isActive).length >= 2 ? pairSwiss(tournament) : undefined;
}

/** False once no later sitting can have a place for an entrant. */
export function mayPlayAgain(tournament: Tournament, entrantId: number): boolean {
  if (!isSwissOver(tournament)) return true;
  if (knockoutOf(tournament).length === 0) return tournament.plan.knockout !== undefined;
  const pairings = nextKnockout(tournament)?.pairings ?? [];
  return pairings.some(({ sides }) => sides.flat().includes(entrantId));
}

function startSitting(waiting: Tournament, now: number): Tournament {
  const tournament = {
    ...withSeekersPaired(waiting),
    pausedUntil: undefined,
    heldUntil: undefined,
  };
  const sitting = nextSitting(tournament);
  if (!sitting) return finish(tournament, now);
  const sittings = [...tournament.sittings, sitting];
  return inPhase({ ...tournament, sittings }, 'sitting', now, INSPECT_MS);
}

function start(signedUp: Tournament, now: number): Tournament {
  const tournament = withSeekersPaired(signedUp);
  const { entrants, entrantsIssued, plan } = tournament;
  const active = entrants.filter(isActive).length;
  const computers = range(Math.max(0, FEWEST_ENTRANTS - active)).map((index) => ({
    id: entrantsIssued + index,
    members: [],
  }));
  const filled = {
    ...tournament,
    swissSittings: plan.sittings ?? sittingsFor(active),
    entrants: [...entrants, ...computers],
    entrantsIssued: entrantsIssued + computers.length,
  };
  return startSitting(filled, now);
}

/** Those who are playing at another table sit out a Swiss sitting. A knockout cannot leave anyone out. */
function withSittingOut(tournament: Tournament, playing: readonly string[]): Tournament {
  if (hasBegun(tournament) && isSwissOver(tournament)) return tournament;
  return withMembers(tournament, (member) =>
    isIn(member) && playing.includes(member.person?.id ?? '')
      ? { ...member, state: 'away', missed: tournament.sittings.length }
      : member,
  );
}

/** The ids of those whom the next sitting may call to a table. */
export const expectedAt = (tournament: Tournament): string[] =>
  tournament.phase === 'sitting' || tournament.ended
    ? []
    : playersOf({
        ...tournament,
        entrants: tournament.entrants.filter(
          ({ id }) => !hasBegun(tournament) || mayPlayAgain(tournament, id),
        ),
      });

/** Runs after every change: decides matches that need no table, and ends a sitting that is complete. */
export function upkeep(changed: Tournament, now: number): Tournament {
  if (changed.phase !== 'sitting') return changed;
  const tournament = withWalkovers(changed);
  if (undecidedIn(tournament).length > 0) return tournament;
  const isLast =
    tournament.sittings.at(-1)?.stage === 'final' ||
    (isSwissOver(tournament) && !tournament.plan.knockout);
  return isLast ? finish(tournament, now) : inPhase(tournament, 'break', now, BREAK_MS);
}

/** When the phase will end. A pause holds up only the start of a sitting. */
export function deadlineOf({ phase, dueAt, pausedUntil = 0 }: Tournament): number {
  return phase === 'check-in' || phase === 'break' ? Math.max(dueAt, pausedUntil) : dueAt;
}

/** An ended tournament is due at doubling intervals, to retry any last message that Discord refused. */
function afterEnd(tournament: Tournament, now: number): Tournament {
  const ageMs = now - tournament.since;
  return ageMs < ARCHIVE_MS
    ? { ...tournament, dueAt: tournament.since + Math.min(2 * ageMs, ARCHIVE_MS) }
    : { ...tournament, phase: 'archived' };
}

/**
 * Ends the phase if that is due. An outage first extends the deadline by its length, and a sitting
 * waits a while for those whom it expects and who are `playing` at another table.
 */
export function tick(
  tournament: Tournament,
  outages: readonly Outage[],
  now: number,
  playing: readonly string[] = [],
): Tournament {
  const { phase, since, dueAt } = tournament;
  if (now < deadlineOf(tournament) || phase === 'archived') return tournament;
  if (phase === 'over') return afterEnd(tournament, now);
  if (phase === 'sitting') return { ...tournament, dueAt: now + INSPECT_MS };
  if (phase === 'sign-up') {
    const isLate = now - dueAt > NEGLIGIBLE_MS;
    return inPhase(tournament, 'check-in', isLate ? now : dueAt, CHECK_IN_MS);
  }
  const lostMs = downtimeMs(outages, since);
  if (lostMs > NEGLIGIBLE_MS) {
    const extended = Math.min(dueAt + lostMs, now + CHECK_IN_MS);
    if (extended > now) return { ...tournament, since: now, dueAt: extended };
  }
  const { heldUntil = now + HOLD_MS } = tournament;
  if (playing.length > 0 && now < heldUntil)
    return {
      ...tournament,
      heldUntil,
      pausedUntil: undefined,
      dueAt: Math.min(heldUntil, now + HOLD_STEP_MS),
    };
  const free = withSittingOut(tournament, playing);
  if (phase === 'break') return startSitting(free, now);
  const isEnough = membersOf(free).filter(isIn).length >= FEWEST_PEOPLE;
  return isEnough ? start(free, now) : end(tournament, now, 'too-few');
}

/**
 * Starts the sitting that is waited for, and ends a pause. Before check-in, all who have entered
 * count as present, unless they are `busy` in another tournament. It does not wait for those who are
 * `playing` at another table.
 */
export const begin =
  (sitting: number, busy: readonly string[] = [], playing: readonly string[] = []): Change =>
  (tournament, now) => {
    if (sitting !== tournament.sittings.length) return refuse('under-way');
    if (tournament.phase === 'sitting') return refuse('under-way');
    if (hasBegun(tournament)) return ok(startSitting(withSittingOut(tournament, playing), now));
    const entered = withMembers(tournament, (member) =>
      tournament.phase === 'sign-up' && !busy.includes(member.person?.id ?? '')
        ? { ...member, state: 'in' }
        : member,
    );
    const present = withSittingOut(entered, playing);
    return membersOf(present).some(isIn) ? ok(start(present, now)) : refuse('nobody-entered');
  };

export const pause: Change = (tournament, now) =>
  ok({
    ...tournament,
    pausedUntil:
      Math.max(now, tournament.phase === 'sign-up' ? tournament.plannedAt : 0) + PAUSE_MS,
  });

export const resume: Change = (tournament, now) =>
  ok(
    tournament.pausedUntil === undefined
      ? tournament
      : {
          ...tournament,
          pausedUntil: undefined,
          dueAt: Math.max(tournament.dueAt, now + BREAK_MS),
        },
  );

export const cancel =
  (why: Cancellation): Change =>
  (tournament, now) =>
    ok(end(tournament, now, why));
