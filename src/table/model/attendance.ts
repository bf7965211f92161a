import { MINUTE_MS, SECOND_MS } from '../../base/clock.ts';
import {
  type HumanSeat,
  hasLeft,
  isAway,
  isHuman,
  isNoShow,
  presentAt,
  type Seat,
  type Table,
} from './table.ts';

// Notes who was there for the deal, and in which order players went. `who-won.ts` reads the notes.

/** Someone who agreed to play longer ago than this may have gone, so a deal does not commit them. */
export const AGREEMENT_MS = 5 * MINUTE_MS;
/** How long the lobby's `Leave` may still be on a player's screen after the deal. */
export const WITHDRAWAL_MS = 5 * SECOND_MS;

const inLobby = (seat: HumanSeat, now: number): HumanSeat =>
  seat.showedUp ? { ...seat, agreedAt: seat.agreedAt ?? now } : seat;

/** A player who agreed too long ago sees no tiles until they ask, which commits them to the match. */
function atDeal({ agreedAt, ...seat }: HumanSeat, now: number): HumanSeat {
  return !seat.presumed && agreedAt !== undefined && now - agreedAt <= AGREEMENT_MS
    ? { ...seat, mayWithdrawUntil: now + WITHDRAWAL_MS }
    : { ...seat, showedUp: false };
}

/** Call it after any deal that the change has caused. */
export function noteAgreements(before: Table, table: Table, now: number): Table {
  if (before.match) return table;
  const note = (seat: HumanSeat): HumanSeat =>
    table.match ? atDeal(inLobby(seat, now), now) : inLobby(seat, now);
  return { ...table, seats: table.seats.map((seat) => (isHuman(seat) ? note(seat) : seat)) };
}

function goneAt(table: Table, was: Seat, seat: Seat): number | undefined {
  // Returning to a table where everyone else is away takes a move, or it would cancel a loss.
  if (!isAway(seat)) return presentAt(table).length > 1 ? undefined : seat.goneAt;
  if (isAway(was) && was.goneAt !== undefined) return was.goneAt;
  // A player who left at no noted edition, as before the deal, went before everyone else.
  if (hasLeft(was)) return 0;
  return hasLeft(seat) || isNoShow(seat) || was.goneAt !== undefined ? table.edition : seat.goneAt;
}

export function noteDepartures(before: Table, table: Table): Table {
  if (!before.match || before.ended) return table;
  const hasMissedRound = before.match.sheet.length > 0;
  const seats = table.seats.map((seat, number): Seat => {
    const was = before.seats[number] ?? seat;
    const isLate = hasMissedRound && isHuman(was) && !was.showedUp;
    return { ...seat, goneAt: goneAt(table, was, seat), ...(isLate && { missedRound: true }) };
  });
  return { ...table, seats };
}
