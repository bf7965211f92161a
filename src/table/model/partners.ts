import { ok, refuse } from '../../base/result.ts';
import { inOpenLobby } from './lobby.ts';
import { join } from './presence.ts';
import type { Transition } from './refusal.ts';
import { humansAt, isHuman, type Person, type Seated, seatOf, type Table } from './table.ts';

// Friends who want to be on one team.

/** Puts two people on the first one's team, and everyone else on the other. */
function together(table: Table, userId: string, partnerId: string): Table {
  const team = seatOf(table, userId)?.team ?? 0;
  const seats = table.seats.map((seat) => {
    if (!isHuman(seat)) return seat;
    const isOfPair = [userId, partnerId].includes(seat.person.id);
    return { ...seat, team: isOfPair ? team : team === 0 ? (1 as const) : (0 as const) };
  });
  return { ...table, seats };
}

export const partnersOf = (table: Seated, userId: string): string[] =>
  humansAt(table)
    .filter((seat) => seat.team === seatOf(table, userId)?.team && seat.person.id !== userId)
    .map(({ person }) => person.id);

const joinPairs = (person: Person, arrange: (before: Table, joined: Table) => Table): Transition =>
  inOpenLobby((table, now) => {
    if (!table.setup.rules.teams) return refuse({ reason: 'no-teams' });
    const joined = join(person)(table, now);
    return joined.ok ? ok(arrange(table, joined.value)) : joined;
  });

/** Takes a seat, on the friend's team if the friend sits there alone. Otherwise they must be asked. */
export const joinFriend =
  (person: Person, friendId: string): Transition =>
  (table, now) => {
    const seated = joinPairs(person, (before, joined) =>
      seatOf(before, friendId) && partnersOf(before, friendId).length === 0
        ? together(joined, friendId, person.id)
        : joined,
    )(table, now);
    const isBarred = table.setup.byInvitation && !seatOf(table, friendId);
    return seated.ok && isBarred ? refuse({ reason: 'partner-not-invited' }) : seated;
  };

/** The friend's yes. Whoever else had joined that team moves to the other. */
export const acceptFriend =
  (person: Person, askerId: string): Transition =>
  (table, now) =>
    seatOf(table, askerId)
      ? joinPairs(person, (_, joined) => together(joined, askerId, person.id))(table, now)
      : refuse({ reason: 'seat-gone' });
