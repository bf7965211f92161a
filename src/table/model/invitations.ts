import { ok, type Result, refuse } from '../../base/result.ts';
import { asHost, dealAgreed, takeSeat } from './lobby.ts';
import { leave, present } from './presence.ts';
import type { Refusal, Transition } from './refusal.ts';
import { type Person, seatOf, type Table, withSeat } from './table.ts';

// Seats that are held until their guests answer. A rematch opens as a lobby of such seats.

function holdSeat(table: Table, person: Person, invitation: number): Result<Table, Refusal> {
  if (seatOf(table, person.id)) return ok(table);
  const removed = table.removed?.filter((one) => one.person.id !== person.id);
  const seated = takeSeat({ ...table, removed }, person);
  return seated.ok
    ? ok(withSeat(seated.value, person.id, { showedUp: false, invitation }))
    : seated;
}

/** Holds a seat for each guest until they answer. If there is no room for all, nobody is asked. */
export const invite = (hostId: string, guests: readonly Person[]): Transition =>
  asHost(hostId, (table) =>
    guests.reduce<Result<Table, Refusal>>(
      (held, guest) => (held.ok ? holdSeat(held.value, guest, table.ticketsIssued) : held),
      ok(table),
    ),
  );

export const accept =
  (userId: string): Transition =>
  (table) =>
    seatOf(table, userId) ? ok(present(table, userId)) : refuse({ reason: 'not-invited' });

export const decline =
  (userId: string): Transition =>
  (table, now) => {
    if (!seatOf(table, userId)) return refuse({ reason: 'not-invited' });
    if (table.match) return refuse({ reason: 'already-dealt' });
    const isOwn = table.hostId === userId && seatOf(table, userId)?.showedUp;
    return isOwn ? refuse({ reason: 'own-invitation' }) : leave(userId)(table, now);
  };

/** Deals a rematch that all have accepted. Once anyone has come or gone, the host deals instead. */
export function dealIfAccepted(table: Table): Table {
  const { rematch, seats, ticketsIssued } = table;
  if (rematch?.seats !== seats.length || ticketsIssued !== seats.length) return table;
  const dealt = dealAgreed(table);
  return dealt.ok ? dealt.value : table;
}
