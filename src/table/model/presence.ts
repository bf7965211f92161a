import { ok, refuse } from '../../base/result.ts';
import { takeSeat } from './lobby.ts';
import { asSeated, goneFrom, type Transition } from './refusal.ts';
import {
  type HumanSeat,
  isHuman,
  isNoShow,
  type Person,
  presentAt,
  SHOWED_UP,
  seatOf,
  type Table,
  withSeat,
} from './table.ts';
import { withoutRefusalTo } from './vote-news.ts';

// Coming to a table, going from it, and coming back.

export const TIMEOUTS_TO_IDLE = 2;

/** Marks a player as being at the table. Only a move of their own clears their timeouts. */
export function present(table: Table, userId: string): Table {
  const seat = seatOf(table, userId);
  if (!seat || seat.resigned || (seat.presence === 'here' && seat.showedUp)) return table;
  const timeouts = Math.min(seat.timeouts, TIMEOUTS_TO_IDLE - 1);
  return withSeat(table, userId, { presence: 'here', timeouts, ...SHOWED_UP });
}

/** Notes a player's own move. From then on, anyone who is idle counts as gone for a forfeit. */
export function moved(table: Table, userId: string): Table {
  const seats = table.seats.map((seat) =>
    isHuman(seat) && seat.presence === 'idle'
      ? { ...seat, goneAt: seat.goneAt ?? table.edition + 1 }
      : seat,
  );
  const voteNews = withoutRefusalTo(table.voteNews, seatOf(table, userId));
  return withSeat({ ...table, seats, voteNews }, userId, {
    presence: 'here',
    timeouts: 0,
    missed: 0,
    presumed: undefined,
    alerted: undefined,
    goneAt: undefined,
    mayWithdrawUntil: undefined,
  });
}

/** Takes a seat in a lobby, accepts a rematch, or takes one's own seat back from the computer. */
export const join =
  (person: Person): Transition =>
  (table) => {
    if (seatOf(table, person.id)?.resigned) return refuse({ reason: 'resigned' });
    if (seatOf(table, person.id)) return ok(present(table, person.id));
    if (table.booking) return refuse({ reason: 'not-booked' });
    if (table.removed?.some((one) => one.person.id === person.id))
      return refuse({ reason: 'removed' });
    if (table.match) return refuse({ reason: 'already-dealt' });
    return table.setup.byInvitation ? refuse({ reason: 'private' }) : takeSeat(table, person);
  };

const mayWithdraw = (seat: HumanSeat | undefined, now: number): boolean =>
  seat?.presence === 'here' && now < (seat.mayWithdrawUntil ?? 0);

/** Looking at one's tiles commits one to the match. It ends being idle, but not having left. */
export const lookAtHand = (userId: string): Transition =>
  asSeated(userId, (table, seat, now) => {
    if (!table.match) return ok(table);
    const committed = { ...SHOWED_UP, mayWithdrawUntil: undefined };
    if (mayWithdraw(seat, now) || ((seat.presumed || seat.alerted) && seat.presence === 'here'))
      return ok(withSeat(table, userId, committed));
    if (seat.presence !== 'left') return ok(present(table, userId));
    return ok(seat.showedUp ? table : withSeat(table, userId, SHOWED_UP));
  });

/** `My hand`. At a paused table it brings back even a leaver, as the table's message promises. */
export const fetchHand =
  (userId: string): Transition =>
  (table, now) =>
    lookAtHand(userId)(presentAt(table).length === 0 ? present(table, userId) : table, now);

export const leave = (userId: string): Transition =>
  asSeated(userId, (table, seat) => {
    if (!table.match && table.booking)
      return ok(withSeat(table, userId, { presence: 'left', showedUp: false }));
    if (!table.match) return ok({ ...table, seats: table.seats.filter((other) => other !== seat) });
    return ok(seat.presence === 'left' ? table : withSeat(table, userId, { presence: 'left' }));
  });

/** The lobby's `Leave`. If it crossed with the deal, the match does not count for the leaver. */
export const leaveLobby =
  (userId: string): Transition =>
  (table, now) => {
    if (!mayWithdraw(seatOf(table, userId), now)) return leave(userId)(table, now);
    const withdrawn = { presence: 'left', showedUp: false, mayWithdrawUntil: undefined } as const;
    return ok(withSeat(table, userId, withdrawn));
  };

/** Removes every trace of a person from a table. In a match, a computer plays on for them. */
export const vanish =
  (userId: string): Transition =>
  (table, now) => {
    const seat = seatOf(table, userId);
    const removed = table.removed?.filter(({ person }) => person.id !== userId);
    if (removed?.length !== table.removed?.length) return ok({ ...table, removed });
    if (!seat || !(table.match || table.booking)) return leave(userId)(table, now);
    const { ticket, goneAt, missedRound, resigned } = seat;
    const noShow = isNoShow({ ...seat, presence: 'left' }) || undefined;
    const kept = { ticket, goneAt, missedRound, resigned, noShow };
    const empty = { ...kept, person: null, forgotten: true } as const;
    return ok({
      ...table,
      seats: table.seats.map((other) => (other === seat ? empty : other)),
      ready: table.ready.filter((id) => id !== userId),
      endVotes: table.endVotes.filter((id) => id !== userId),
      autoPlay: table.autoPlay?.filter((ticket) => ticket !== seat.ticket),
    });
  };

export const askForNextRound = (userId: string, round: number): Transition =>
  asSeated(userId, (table, seat) => {
    if (seat.presence === 'left') return refuse(goneFrom(seat));
    // Pressed just after the round was dealt anyway: the player has what they asked for.
    if (!table.match?.round.result || table.match.round.number !== round) return ok(table);
    const here = present(table, userId);
    return ok(here.ready.includes(userId) ? here : { ...here, ready: [...here.ready, userId] });
  });
