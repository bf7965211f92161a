import { MINUTE_MS, SECOND_MS } from '../../base/clock.ts';
import { ok } from '../../base/result.ts';
import { mostSeats } from '../../engine/index.ts';
import { stopWaiting } from './held-seats.ts';
import { dealAgreed, obstacleToDeal } from './lobby.ts';
import type { Transition } from './refusal.ts';
import type { HumanSeat, Table } from './table.ts';
import { awaitedAt, holdsNewSeat, humansAt, seatOf, withSeat } from './table.ts';

// When a table deals itself, and who is asked or told first.

const COUNTDOWN_MS = 10 * SECOND_MS;
/** Someone who last pressed longer ago than this may have gone, so a deal does not commit them. */
export const AGREEMENT_MS = 5 * MINUTE_MS;
/** Someone who has waited this long is probably looking at something else. */
export const LOOKS_AWAY_MS = 30 * SECOND_MS;

export const quietMs = ({ agreedAt }: HumanSeat, now: number): number => now - (agreedAt ?? now);

/** Notes that whoever causes a transition in a lobby is there. */
export const pressedBy =
  (userId: string, transition: Transition): Transition =>
  (table, now) => {
    const changed = transition(table, now);
    if (!changed.ok || changed.value.match) return changed;
    const seat = seatOf(changed.value, userId);
    if (!seat?.showedUp) return changed;
    const noted = withSeat(changed.value, userId, { agreedAt: now, alerted: undefined });
    if (changed.value !== table) return ok(noted);
    // A copy of the timer keeps it running: a press that changes nothing must not prolong a lobby.
    const timer = table.timer && { ...table.timer };
    return quietMs(seat, now) < LOOKS_AWAY_MS ? changed : ok({ ...noted, timer });
  };

/** On a live clock, holds the seats of those who may have gone. Undefined if there are none. */
function askAgain(table: Table, now: number): Table | undefined {
  const quiet = humansAt(table).filter((seat) => quietMs(seat, now) > AGREEMENT_MS);
  if (table.setup.pace === 'slow' || quiet.length === 0) return undefined;
  const askedAgain = table.edition;
  const held = { showedUp: false, askedAgain, agreedAt: undefined, alerted: undefined };
  return quiet.reduce((asked, { person }) => withSeat(asked, person.id, held), table);
}

/** What people agree to: the game, and who plays it with whom. */
const termsOf = (table: Table): string =>
  JSON.stringify([table.setup, humansAt(table).map(({ ticket, team }) => [ticket, team])]);

/** A host who has looked away is told when the lobby first has enough players. */
function alertHost(before: Table, table: Table, now: number): Table {
  const host = seatOf(table, table.hostId);
  const isNews = host && obstacleToDeal(before) && quietMs(host, now) >= LOOKS_AWAY_MS;
  return isNews ? withSeat(table, table.hostId, { alerted: true }) : table;
}

/** Deals a table whose held seats were all accepted as offered, or that is full and has counted down. */
export function startIfDue(before: Table, changed: Table, now: number): Table {
  const { dealsAt, termsChanged, ...table } = changed;
  if (table.match || table.ended) return table;
  const isWaiting = awaitedAt(table).length > 0;
  if (table.booking) return isWaiting ? table : stopWaiting(table, now);

  const isAsBefore = termsOf(table) === termsOf(before);
  const isAsOffered = holdsNewSeat(before, table) || (isAsBefore && !termsChanged);
  if (isWaiting) return isAsOffered ? table : { ...table, termsChanged: true };
  const wasWaiting = awaitedAt(before).length > 0;
  // Everyone who was asked for a rematch has said no.
  if (table.rematch && wasWaiting && !isAsBefore && humansAt(table).length < 2)
    return { ...table, ended: { how: 'abandoned', at: now } };

  const dealt = dealAgreed(table);
  if (!dealt.ok) return table;
  // A rematch against computers has nobody to ask.
  const isAccepted = isAsOffered && (wasWaiting || (table.rematch && before.edition === 0));
  if (!isAccepted && table.seats.length < mostSeats(table.setup.rules))
    return alertHost(before, table, now);
  const dueAt = isAccepted ? now : (isAsBefore && dealsAt) || now + COUNTDOWN_MS;
  return askAgain(table, now) ?? (now < dueAt ? { ...table, dealsAt: dueAt } : dealt.value);
}
