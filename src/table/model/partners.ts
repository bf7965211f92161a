import { ok, refuse } from '../../base/result.ts';
import { inOpenLobby, partnerOf } from './lobby.ts';
import { join } from './presence.ts';
import type { Transition } from './refusal.ts';
import { humansAt, isHuman, type Person, seatOf, type Table } from './table.ts';

// Friends who want to be on one team. Both must say so, and no third person can part them.

/** Puts two people on the team of whichever sat down first, and everyone else on the other. */
function together(table: Table, userId: string, partnerId: string): Table {
  const pair = [userId, partnerId];
  const team = humansAt(table).find(({ person }) => pair.includes(person.id))?.team ?? 0;
  const seats = table.seats.map((seat) => {
    if (!isHuman(seat)) return seat;
    if (pair.includes(seat.person.id)) return { ...seat, team, paired: true as const };
    const paired = partnerOf(table, seat.person.id) && seat.paired;
    return { ...seat, team: team === 0 ? (1 as const) : (0 as const), paired };
  });
  return { ...table, seats };
}

/** Takes a seat in order to pair up with a friend, who has yet to be asked. */
export const joinFriend = (person: Person, friendId: string): Transition =>
  inOpenLobby((table, now) => {
    if (!table.setup.rules.teams) return refuse({ reason: 'no-teams' });
    const partners = [person.id, friendId].flatMap((id) => partnerOf(table, id)?.person.id ?? []);
    if (partners.some((id) => id !== person.id && id !== friendId))
      return refuse({ reason: 'has-partner' });
    const joined = join(person)(table, now);
    const isBarred = table.setup.byInvitation && !seatOf(table, friendId);
    return joined.ok && isBarred ? refuse({ reason: 'partner-not-invited' }) : joined;
  });

/** The friend's yes. Whoever else had joined that team moves to the other. */
export const acceptFriend =
  (person: Person, askerId: string): Transition =>
  (table, now) => {
    if (!seatOf(table, askerId)) return refuse({ reason: 'seat-gone' });
    const joined = joinFriend(person, askerId)(table, now);
    return joined.ok ? ok(together(joined.value, askerId, person.id)) : joined;
  };
