import { ok, type Result, refuse } from '../../base/result.ts';
import { asHost, takeSeat } from './lobby.ts';
import type { Refusal, Transition } from './refusal.ts';
import { type Person, seatOf, type Table, withSeat } from './table.ts';

/** Each invitation pings someone, so a lobby sends no more once it has issued this many seats. */
const MAX_TICKETS = 24;

function holdSeat(table: Table, person: Person, invitation: number): Result<Table, Refusal> {
  if (seatOf(table, person.id)) return ok(table);
  if (table.ticketsIssued >= MAX_TICKETS) return refuse({ reason: 'too-many-invitations' });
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
