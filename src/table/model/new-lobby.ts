import { ok, type Result } from '../../base/result.ts';
import { type Preferences, seatAll } from './lobby.ts';
import type { Refusal } from './refusal.ts';
import {
  isHuman,
  type Origin,
  type Person,
  type Setup,
  type Table,
  type TableRef,
  type Team,
} from './table.ts';

export interface NewTable extends TableRef, Origin {
  readonly channelId: string;
  readonly host: Person;
  readonly preferences: Preferences;
  /** Everyone to seat, in order, the host included. Null is a computer. */
  readonly guests: readonly { readonly person: Person | null; readonly team?: Team }[];
  readonly locale: string;
}

export function newLobby(newTable: NewTable, setup: Setup, secret: string): Result<Table, Refusal> {
  const { host, guests, preferences: _, ...origin } = newTable;
  const empty: Table = {
    ...origin,
    hostId: host.id,
    setup,
    secret,
    seats: [],
    ticketsIssued: 0,
    match: null,
    step: 0,
    edition: 0,
    timedOut: null,
    ready: [],
    endVotes: [],
    timer: null,
    ended: null,
    handled: [],
  };
  const people = guests.map((guest) => guest.person);
  const seated = seatAll(empty, people);
  if (!seated.ok) return seated;
  const seats = seated.value.seats.map((seat, index) => {
    if (!isHuman(seat)) return seat;
    const showedUp = !newTable.booking && seat.person.id === host.id;
    return { ...seat, team: guests[index]?.team ?? seat.team, showedUp };
  });
  return ok({ ...seated.value, seats });
}
