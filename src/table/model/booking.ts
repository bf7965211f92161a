import { ok, refuse } from '../../base/result.ts';
import { sidesOf } from '../../engine/index.ts';
import { dealTo } from './lobby.ts';
import { present } from './presence.ts';
import type { Transition } from './refusal.ts';
import {
  type HumanSeat,
  hasLeft,
  invitedAt,
  isHuman,
  type Seat,
  type Seated,
  seatOf,
  type Table,
} from './table.ts';

// A booked table has its seats and their order fixed by whoever opened it, and no host. It deals
// once each person has pressed `Ready`. If it ends before the deal, `showedUp` says who came.

/** Who has yet to press `Ready`, and still may. */
export const awaitedAt = (table: Seated): HumanSeat[] =>
  invitedAt(table).filter((seat) => !hasLeft(seat));

export const isAbsent = (seat: Seat): boolean => (isHuman(seat) ? !seat.showedUp : hasLeft(seat));

/** `Ready`. After the deal it takes the seat back from a computer. */
export const getReady =
  (userId: string): Transition =>
  (table) =>
    seatOf(table, userId) ? ok(present(table, userId)) : refuse({ reason: 'not-booked' });

/** Whether a side that was to have people has none of them. */
function lacksSide({ seats, setup }: Table): boolean {
  return sidesOf(setup.rules, seats.length).some((numbers) => {
    const side = seats.filter((_, number) => numbers.includes(number));
    return side.some(isAbsent) && !side.some((seat) => seat.person && !isAbsent(seat));
  });
}

/** Waits no longer: deals, with computers playing for the absent if the booking allows, or ends. */
export function stopWaiting(table: Table, now: number): Table {
  const isShort = table.booking?.absent === 'ends' ? table.seats.some(isAbsent) : lacksSide(table);
  const seats = table.seats.map(
    (seat): Seat =>
      isHuman(seat) && !seat.showedUp && !hasLeft(seat) ? { ...seat, presence: 'idle' } : seat,
  );
  const dealt = isShort ? undefined : dealTo(table, seats);
  return dealt?.ok ? dealt.value : { ...table, ended: { how: 'abandoned', at: now } };
}

export const dealIfReady = (table: Table, now: number): Table =>
  table.booking && !table.match && !table.ended && awaitedAt(table).length === 0
    ? stopWaiting(table, now)
    : table;

/** A fixture that is level when time is up gets one more round, and no second. */
export const isStillLevel = ({ booking, match }: Table): boolean =>
  Boolean(booking?.fixture && match?.round.result && match.log.at(-2)?.overtime);
