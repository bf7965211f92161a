import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../base/clock.ts';
import { at } from '../../base/list.ts';
import type { Outage } from '../../base/outages.ts';
import { downtimeMs } from '../../base/outages.ts';
import { ok } from '../../base/result.ts';
import type { Style } from '../../computer/index.ts';
import { type Match, type Move, outcomeOf, seatView } from '../../engine/index.ts';
import { close } from './ending.ts';
import { forcedMove } from './forced-moves.ts';
import { stopWaiting } from './held-seats.ts';
import { TIMEOUTS_TO_IDLE } from './presence.ts';
import type { Transition } from './refusal.ts';
import {
  awaitedAt,
  humansAt,
  isHuman,
  type Pace,
  type Table,
  type Timer,
  withSeat,
} from './table.ts';
import {
  heldUntil,
  hostPatienceMs,
  PAUSE_TURNS,
  TURN_MS,
  wakeAt,
  warningAt,
  withMatchClock,
  withTimeAdded,
} from './timers.ts';
import { moveOn, nextRound, playTurnSimply, showAutoMoves } from './turns.ts';

/** Less than this is ordinary network delay. Giving it back would change every countdown. */
const NEGLIGIBLE_MS = 2 * SECOND_MS;

/**
 * Extends the deadline by outages, and by time in which the turn was not shown. It also leaves the
 * player a moment to notice that the bot works again. Null if no time was lost.
 *
 * @param shownAt For a person's turn: when they could first see it, or null if they cannot yet.
 */
function withLostTime(
  timer: Timer,
  pace: Pace,
  { outages, shownAt }: { outages: readonly Outage[]; shownAt?: number | null },
  now: number,
): Timer | null {
  const unshown: Outage[] = shownAt === undefined ? [] : [[timer.since, shownAt ?? now]];
  const lost = [...outages, ...unshown];
  const lostMs = downtimeMs(lost, timer.since);
  if (lostMs <= NEGLIGIBLE_MS) return null;
  const recoveredAt = Math.max(...lost.map(([, to]) => to));
  const leastMs =
    timer.wait === 'turn' || timer.wait === 'ready' ? Math.min(TURN_MS[pace] / 2, MINUTE_MS) : 0;
  return {
    ...timer,
    dueAt: Math.max(timer.dueAt + lostMs, recoveredAt + leastMs),
    nudgeAt: timer.nudgeAt === null ? null : timer.nudgeAt + lostMs,
    since: now,
  };
}

/** How long a turn that cannot be shown is waited for, so that its channel is not stuck for ever. */
const unshownLimitMs = (pace: Pace): number => Math.max(HOUR_MS, PAUSE_TURNS * TURN_MS[pace]);

/** How the computer plays this seat. For an absent person it is `normal`, so leaving cannot pay. */
export function styleToMove({ seats, setup }: Table, turn: number): Style {
  const seat = at(seats, turn);
  return isHuman(seat) ? 'normal' : (seat.style ?? setup.level);
}

/** A computer's move, and the position that it was thought out for. */
export interface Thought {
  readonly step: number;
  readonly move: Move;
}

/** Counts the turn that `after` has finished for an absent player. */
function noteMissed(after: Table, { round }: Match): Table {
  const seat = at(after.seats, round.turn);
  const next = after.match?.round;
  const goesOn =
    next?.turn === round.turn && !next.result && next.history.at(-1)?.seat === round.turn;
  if (!isHuman(seat) || goesOn) return after;
  return withSeat(after, seat.person.id, { missed: (seat.missed ?? 0) + 1 });
}

function playForced(table: Table, match: Match): Table {
  const move = forcedMove(seatView(match.rules, match.round, match.round.turn));
  return move
    ? showAutoMoves(table, moveOn(match, move), 'forced')
    : { ...table, forcedAt: undefined };
}

function timeOut(table: Table, match: Match): Table {
  const { turn } = match.round;
  const seat = at(table.seats, turn);
  const moved = {
    ...noteMissed(showAutoMoves(table, playTurnSimply(match), 'clock'), match),
    timedOut: turn,
  };
  if (!isHuman(seat) || (moved.match && outcomeOf(moved.match))) return moved;
  const timeouts = seat.timeouts + 1;
  const presence = timeouts >= TIMEOUTS_TO_IDLE ? 'idle' : 'here';
  return withSeat(moved, seat.person.id, { timeouts, presence });
}

/** The match's time can run out between two rounds. */
const afterBreak = (table: Table): Table =>
  !table.match || outcomeOf(table.match) ? table : nextRound(table, table.match);

function nudge(table: Table, timer: Timer, now: number): Table {
  if (now >= warningAt(table))
    return { ...table, timer: { ...timer, nudgeAt: null, warned: true } };
  if (timer.wait !== 'lobby') return { ...table, timer: { ...timer, nudgeAt: null } };
  const ids = humansAt(table).flatMap((seat) => (seat.showedUp ? seat.person.id : []));
  const hostId = at(ids, (ids.indexOf(table.hostId) + 1) % ids.length);
  const nudgeAt = ids.length > 1 ? now + hostPatienceMs(table.setup.pace) : null;
  return { ...table, hostId, timer: { ...timer, nudgeAt } };
}

/** Frees the held seats whose time is up, and those whose question was never posted. */
function freeSeats(table: Table, timer: Timer, unasked: readonly number[], now: number): Table {
  const awaited = awaitedAt(table);
  if (now >= heldUntil(timer, awaited)) return stopWaiting(table, now);
  const isCheckDue = now >= (timer.nudgeAt ?? 0);
  const lapsed = awaited.flatMap((seat) => (now >= heldUntil(timer, [seat]) ? seat.ticket : []));
  const freed = isCheckDue ? [...lapsed, ...unasked] : lapsed;
  const seats = table.seats.filter(({ ticket }) => !freed.includes(ticket));
  return isCheckDue ? nudge({ ...table, seats }, timer, now) : { ...table, seats };
}

/** What a deadline depends on besides the table. */
export interface Circumstances {
  /** The edition of the table that these were gathered for. */
  readonly edition: number;
  readonly outages: readonly Outage[];
  /** For a person's turn: when they could first see it, or null if they cannot yet. */
  readonly shownAt?: number | null;
  readonly thought?: Thought;
  /** The tickets of held seats whose question was never posted. */
  readonly unasked?: readonly number[];
}

/** Does whatever has fallen due. It is committed by compare-and-set, so a deadline fires once. */
export const tick =
  ({ edition, outages, shownAt, thought, unasked = [] }: Circumstances): Transition =>
  (table, now) => {
    const { timer, match, setup } = table;
    if (!timer || edition !== table.edition || now < wakeAt(table)) return ok(table);
    if (match && now >= (table.forcedAt ?? Infinity)) return ok(playForced(table, match));
    // A changed copy is enough: `upkeep` deals.
    if (now >= (table.dealsAt ?? Infinity)) return ok({ ...table });

    const triedMs = now - timer.startedAt - downtimeMs(outages, timer.startedAt);
    if (shownAt === null && triedMs >= unshownLimitMs(setup.pace))
      return close('unreachable')(table, now);
    const extended = withLostTime(timer, setup.pace, { outages, shownAt }, now);
    if (extended) {
      const matchClock = withTimeAdded(table.matchClock, extended.dueAt - timer.dueAt);
      return ok({ ...table, matchClock, timer: extended });
    }
    if (timer.wait === 'ready') return ok(freeSeats(table, timer, unasked, now));
    if (now < timer.dueAt) return ok(nudge(table, timer, now));

    if (match && timer.wait === 'turn') return ok(timeOut(table, match));
    if (match && timer.wait === 'next-round') return ok(afterBreak(withMatchClock(table, now)));
    if (match && timer.wait === 'computer') {
      return ok(
        thought?.step === table.step
          ? noteMissed(showAutoMoves(table, moveOn(match, thought.move), 'computer'), match)
          : table,
      );
    }
    return close('abandoned')(table, now);
  };
