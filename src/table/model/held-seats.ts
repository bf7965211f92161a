import { ok, type Result, refuse } from '../../base/result.ts';
import { sidesOf } from '../../engine/index.ts';
import { asHost, dealTo, takeSeat } from './lobby.ts';
import { leave, present } from './presence.ts';
import type { Refusal, Transition } from './refusal.ts';
import type { Person, Seat, Table } from './table.ts';
import { awaitedAt, isAbsent, seatOf, withSeat } from './table.ts';

// A seat is held from when its person is asked until they answer or the `ready` timer runs out.
// An invitation, a rematch, a booking and asking again differ only in the message that asks.

function holdSeat(table: Table, person: Person, invitation: number): Result<Table, Refusal> {
  if (seatOf(table, person.id)) return ok(table);
  const removed = table.removed?.filter((one) => one.person.id !== person.id);
  const seated = takeSeat({ ...table, removed }, person);
  return seated.ok
    ? ok(withSeat(seated.value, person.id, { showedUp: false, invitation }))
    : seated;
}

/** If there is no room for all the guests, nobody is asked. */
export const invite = (hostId: string, guests: readonly Person[]): Transition =>
  asHost(hostId, (table) =>
    guests.reduce<Result<Table, Refusal>>(
      (held, guest) => (held.ok ? holdSeat(held.value, guest, table.ticketsIssued) : held),
      ok(table),
    ),
  );

/** `Accept` or `Ready`. After the deal it takes the seat back from a computer. */
export const accept =
  (userId: string): Transition =>
  (table) =>
    seatOf(table, userId)
      ? ok(present(table, userId))
      : refuse({ reason: table.booking ? 'not-booked' : 'not-invited' });

export const decline =
  (userId: string): Transition =>
  (table, now) => {
    if (!seatOf(table, userId)) return refuse({ reason: 'not-invited' });
    if (table.match) return refuse({ reason: 'already-dealt' });
    const isOwn = table.hostId === userId && seatOf(table, userId)?.showedUp;
    return isOwn ? refuse({ reason: 'own-invitation' }) : leave(userId)(table, now);
  };

/** Whether a side that was to have people has none of them. */
function lacksSide({ seats, setup }: Table): boolean {
  return sidesOf(setup.rules, seats.length).some((numbers) => {
    const side = seats.filter((_, number) => numbers.includes(number));
    return side.some(isAbsent) && !side.some((seat) => seat.person && !isAbsent(seat));
  });
}

/**
 * Holds no seat any longer. A lobby frees the seats, and a booked table is dealt with computers in
 * them if it may be. A table that cannot go on ends with its seats as they were, to show who came.
 */
export function stopWaiting(table: Table, now: number): Table {
  const { booking, rematch, setup } = table;
  const awaited: Seat[] = awaitedAt(table);
  const ended: Table = { ...table, ended: { how: 'abandoned', at: now } };
  if (!booking) {
    const seats = table.seats.filter((seat) => !awaited.includes(seat));
    const isAlone = seats.filter(({ person }) => person).length < 2;
    return isAlone && (rematch || setup.byInvitation) ? ended : { ...table, seats };
  }
  if (booking.absent === 'ends' ? table.seats.some(isAbsent) : lacksSide(table)) return ended;
  const seats = table.seats.map((seat) =>
    awaited.includes(seat) ? { ...seat, presence: 'idle' as const } : seat,
  );
  const dealt = dealTo(table, seats);
  return dealt.ok ? dealt.value : ended;
}
