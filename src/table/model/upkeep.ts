import { SECOND_MS } from '../../base/clock.ts';
import { outcomeOf } from '../../engine/index.ts';
import { enderOf, hasVoteLapsed, isVotePassed, votedEnding } from './ending.ts';
import { planForcedMove } from './forced-moves.ts';
import { noteStep } from './late-commands.ts';
import { AGREEMENT_MS, LOOKS_AWAY_MS, quietMs, startIfDue } from './starting.ts';
import {
  type Ending,
  type HumanSeat,
  hasLeft,
  humansAt,
  isAway,
  isHuman,
  isNoShow,
  presentAt,
  type Seat,
  type Table,
} from './table.ts';
import { timerFor, withMatchClock } from './timers.ts';
import { nextRound } from './turns.ts';
import { isConceded } from './who-won.ts';

/** How long the lobby's `Leave` may still be on a player's screen after the deal. */
export const WITHDRAWAL_MS = 5 * SECOND_MS;

const inLobby = (seat: HumanSeat, now: number): HumanSeat =>
  seat.showedUp ? { ...seat, agreedAt: seat.agreedAt ?? now } : seat;

/** Whoever may have looked away is told of the deal. A booking has told its players when that is. */
const withAlert = ({ booking }: Table, seat: HumanSeat, now: number): HumanSeat => ({
  ...seat,
  alerted: (!booking && quietMs(seat, now) >= LOOKS_AWAY_MS) || undefined,
});

/** A player who agreed too long ago sees no tiles until they ask, which commits them to the match. */
function atDeal({ agreedAt, ...seat }: HumanSeat, now: number): HumanSeat {
  return !seat.presumed && agreedAt !== undefined && now - agreedAt <= AGREEMENT_MS
    ? { ...seat, mayWithdrawUntil: now + WITHDRAWAL_MS }
    : { ...seat, showedUp: false };
}

/** Notes who agreed to play, and when. It must run after any deal that the change has caused. */
function noteAgreements(before: Table, table: Table, now: number): Table {
  if (before.match) return table;
  const note = (seat: HumanSeat): HumanSeat =>
    table.match ? atDeal(withAlert(table, inLobby(seat, now), now), now) : inLobby(seat, now);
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

/** Notes the order in which players went, from which `who-won.ts` decides forfeits. */
function noteDepartures(before: Table, table: Table): Table {
  if (!before.match || before.ended) return table;
  const hasMissedRound = before.match.sheet.length > 0;
  const seats = table.seats.map((seat, number): Seat => {
    const was = before.seats[number] ?? seat;
    const isLate = hasMissedRound && isHuman(was) && !was.showedUp;
    return { ...seat, goneAt: goneAt(table, was, seat), ...(isLate && { missedRound: true }) };
  });
  return { ...table, seats };
}

function areAllReady(table: Table): boolean {
  const present = presentAt(table);
  return present.length > 0 && present.every((seat) => table.ready.includes(seat.person.id));
}

/** A fixture that is level when time is up gets one more round, and no second. */
export const isStillLevel = ({ booking, match }: Table): boolean =>
  Boolean(booking?.fixture && match?.round.result && match.log.at(-2)?.overtime);

const hasSatDown = (seat: HumanSeat): boolean => seat.showedUp || seat.askedAgain !== undefined;

function endingOf(table: Table): Ending | undefined {
  if (table.match && outcomeOf(table.match)) return 'played';
  if (isConceded(table)) return 'forfeit';
  if (isStillLevel(table)) return 'level';
  if (table.booking && !table.match) return undefined;
  // An unanswered invitation does not keep a lobby open.
  const staying = humansAt(table).filter((seat) =>
    table.match ? !hasLeft(seat) : hasSatDown(seat),
  );
  if (staying.length === 0) return 'abandoned';
  return isVotePassed(table) ? votedEnding(table) : undefined;
}

function withHost(table: Table): Table {
  const present = presentAt(table).filter(hasSatDown);
  if (present.some((seat) => seat.person.id === table.hostId)) return table;
  return { ...table, hostId: (present[0] ?? humansAt(table)[0])?.person.id ?? '' };
}

/**
 * Applies the consequences of any change, so that no transition can forget one: who is
 * host, whether the match is over, whether tiles are dealt, and the next deadline.
 */
export function upkeep(before: Table, changed: Table, now: number): Table {
  const endVotes = hasVoteLapsed(before, changed) ? [] : changed.endVotes;
  const started = startIfDue(before, { ...changed, endVotes, edition: before.edition + 1 }, now);
  // An ended table still changes when a player is forgotten, but its log is on record by then.
  let table = withHost(before.ended ? started : withMatchClock(started, now));
  table = noteDepartures(before, table);
  const how = table.ended?.how ?? endingOf(table);
  if (before.ended) return { ...table, ended: before.ended, timer: null };
  if (how)
    return { ...table, ended: { how, at: now }, endedBy: enderOf(before, table), timer: null };
  if (table.match?.round.result && areAllReady(table)) table = nextRound(table, table.match);
  table = noteStep(before, noteAgreements(before, table, now));
  return planForcedMove(before, table, timerFor(before, table, now), now);
}
