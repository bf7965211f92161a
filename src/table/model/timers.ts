import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../base/clock.ts';
import { at } from '../../base/list.ts';
import { callTime, isPlay } from '../../engine/index.ts';
import {
  awaitedAt,
  awaitedGuests,
  type HumanSeat,
  holdsNewSeat,
  humansAt,
  isHuman,
  type Pace,
  presentAt,
  type Table,
  type Timer,
  type Wait,
} from './table.ts';

export const TURN_MS: Record<Pace, number> = {
  fast: 30 * SECOND_MS,
  normal: 2 * MINUTE_MS,
  slow: DAY_MS,
};
/** The same for every move, so that the time taken says nothing about a computer's tiles. */
export const COMPUTER_MS = 1500;
const NEXT_ROUND_MS = 20 * SECOND_MS;
const LOBBY_MS = 30 * MINUTE_MS;
/** So long before a slow turn runs out, or a paused slow table closes, its players are warned. */
export const WARNING_MS = 3 * HOUR_MS;
/** How long a seat is held on a live clock, for a guest and for someone who is asked again. */
const INVITATION_MS = 10 * MINUTE_MS;
const ASKED_AGAIN_MS = 3 * MINUTE_MS;
/** A lobby's question that has not been posted by then is withdrawn. */
const POSTED_WITHIN_MS = 30 * SECOND_MS;
export const PAUSE_TURNS = 5;
/** An ended table is kept for longer than an interaction's token lives. */
export const TOMBSTONE_MS = 20 * MINUTE_MS;

function waitOf(table: Table): Wait {
  if (!table.match) return awaitedAt(table).length > 0 ? 'ready' : 'lobby';
  if (presentAt(table).length === 0) return 'paused';
  if (table.match.round.result) return table.solo ? 'lone-turn' : 'next-round';
  const seat = at(table.seats, table.match.round.turn);
  if (!isHuman(seat) || seat.presence !== 'here') return 'computer';
  // A booked table keeps its turn clock even for one person, since others wait for it to end.
  return humansAt(table).length === 1 && !table.booking ? 'lone-turn' : 'turn';
}

function heldMs(table: Table): number {
  if (table.booking) return table.booking.readyMs;
  if (table.setup.pace === 'slow') return TURN_MS.slow;
  return awaitedGuests(table).length > 0 ? INVITATION_MS : ASKED_AGAIN_MS;
}

function lengthMs(wait: Exclude<Wait, 'ready'>, pace: Pace): number {
  return {
    lobby: Math.max(LOBBY_MS, TURN_MS[pace]),
    turn: TURN_MS[pace],
    'lone-turn': DAY_MS,
    computer: COMPUTER_MS,
    // On a slow clock most players are elsewhere when a round ends.
    'next-round': pace === 'slow' ? TURN_MS.slow : NEXT_ROUND_MS,
    paused: PAUSE_TURNS * TURN_MS[pace],
  }[wait];
}

/** How long a lobby waits on its host before another player may deal. */
export const hostPatienceMs = (pace: Pace): number => lengthMs('lobby', pace) / 6;

function nudgeMs(wait: Wait, table: Table): number | undefined {
  const { pace } = table.setup;
  if (wait === 'lobby') return hostPatienceMs(pace);
  if (wait === 'ready' && !table.booking) return POSTED_WITHIN_MS;
  if (wait !== 'turn') return undefined;
  // On a slow clock players are elsewhere, unless they are in the middle of their own turn.
  const round = table.match?.round;
  const midTurn = round && round.history.at(-1)?.seat === round.turn;
  // Auto-play may have begun the turn. Asking whether it did would tell that a move was forced.
  const isAuto = round && table.autoPlay?.includes(at(table.seats, round.turn).ticket);
  return pace === 'slow' && (!midTurn || isAuto) ? 0 : TURN_MS[pace] / 4;
}

/** The clock that this position's turn already has. It stands still only while the table is paused. */
function turnClock(before: Table, { timer, step }: Table, now: number): Timer | undefined {
  if (!timer || step !== before.step) return undefined;
  if (timer.wait === 'turn') return timer;
  const { interrupted } = timer;
  if (!interrupted || timer.wait !== 'paused') return interrupted;
  return { ...interrupted, dueAt: interrupted.dueAt + now - timer.startedAt };
}

/** When the last of these held seats is freed. With no seats, the timer's own deadline. */
export function heldUntil({ dueAt, soonerMs }: Timer, seats: readonly HumanSeat[]): number {
  const deadlines = seats.map(({ ticket }) => dueAt - (soonerMs?.[ticket] ?? 0));
  return deadlines.length > 0 ? Math.max(...deadlines) : dueAt;
}

/** Seats that were already held keep their deadlines, which their messages show. */
function soonerMsOf(before: Table, table: Table, dueAt: number): Timer['soonerMs'] {
  const { timer, booking } = before;
  if (timer?.wait !== 'ready' || booking) return undefined;
  return Object.fromEntries(
    awaitedAt(table)
      .filter(({ ticket }) => awaitedAt(before).some((was) => was.ticket === ticket))
      .map((seat) => [seat.ticket, dueAt - heldUntil(timer, [seat])]),
  );
}

/** The deadline after a change. It starts afresh with each position, held seat and act in a lobby. */
export function timerFor(before: Table, table: Table, now: number): Timer {
  const wait = waitOf(table);
  const sameWait =
    table.timer?.wait === wait && table.step === before.step && !holdsNewSeat(before, table);
  if (table.timer && sameWait && (wait !== 'lobby' || table.timer !== before.timer))
    return table.timer;
  const interrupted = turnClock(before, table, now);
  if (interrupted && wait === 'turn') return interrupted;
  const nudge = nudgeMs(wait, table);
  const dueAt = now + (wait === 'ready' ? heldMs(table) : lengthMs(wait, table.setup.pace));
  return {
    wait,
    dueAt,
    startedAt: now,
    since: now,
    nudgeAt: nudge === undefined ? null : now + nudge,
    interrupted,
    ...(wait === 'ready' && { soonerMs: soonerMsOf(before, table, dueAt) }),
  };
}

/** Whether the player to move has been waited on long enough to be mentioned. */
export const isReminded = ({ timer }: Pick<Table, 'timer'>): boolean =>
  timer?.wait === 'turn' && timer.nudgeAt === null;

/** Infinity if no warning is owed. */
export function warningAt({ timer, setup }: Table): number {
  const isWarnedOf = setup.pace === 'slow' && (timer?.wait === 'turn' || timer?.wait === 'paused');
  return isWarnedOf && !timer.warned ? timer.dueAt - WARNING_MS : Infinity;
}

/** When a table's deadline job is next due. */
export function wakeAt(table: Table): number {
  const { timer, ended, forcedAt, dealsAt } = table;
  if (!timer) return (ended?.at ?? 0) + TOMBSTONE_MS;
  const held = awaitedAt(table).map((seat) => heldUntil(timer, [seat]));
  return Math.min(
    ...(held.length > 0 ? held : [timer.dueAt]),
    warningAt(table),
    timer.nudgeAt ?? Infinity,
    forcedAt ?? dealsAt ?? Infinity,
  );
}

/** The time left under the rule `minutes`: running, or stopped by a pause. */
export type MatchClock = { readonly endsAt: number } | { readonly leftMs: number };

const leftMsOn = (clock: MatchClock, now: number): number =>
  'endsAt' in clock ? clock.endsAt - now : clock.leftMs;

/**
 * Runs the rule `minutes`: starts the clock at the first tile, stops it while the table is paused,
 * and tells the match when time is up. It needs no deadline of its own, since a match ends only
 * with a move or between rounds.
 */
export function withMatchClock(table: Table, now: number): Table {
  const { match, matchClock } = table;
  if (!match?.rules.minutes || match.round.overtime) return table;
  if (!matchClock && !match.round.history.some(isPlay)) return table;
  const leftMs = matchClock ? leftMsOn(matchClock, now) : match.rules.minutes * MINUTE_MS;
  if (leftMs <= 0) return { ...table, match: callTime(match), matchClock: undefined };
  const isPaused = presentAt(table).length === 0;
  return { ...table, matchClock: isPaused ? { leftMs } : { endsAt: now + leftMs } };
}

/** Gives back time in which the bot was down, or could not show a turn. */
export const withTimeAdded = (clock: Table['matchClock'], ms: number): Table['matchClock'] =>
  clock && 'endsAt' in clock ? { endsAt: clock.endsAt + ms } : clock;
