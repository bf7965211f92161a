import { outcomeOf } from '../../engine/match.ts';
import { noteAgreements, noteDepartures } from './attendance.ts';
import { dealIfReady, isStillLevel } from './booking.ts';
import { hasVoteLapsed, isVotePassed, votedEnding } from './ending.ts';
import { planForcedMove } from './forced-moves.ts';
import { noteStep } from './late-commands.ts';
import { withMatchClock } from './match-clock.ts';
import { dealIfAccepted } from './rematch.ts';
import { type Ending, hasLeft, humansAt, presentAt, type Table } from './table.ts';
import { timerFor } from './timers.ts';
import { nextRound } from './turns.ts';

function areAllReady(table: Table): boolean {
  const present = presentAt(table);
  return present.length > 0 && present.every((seat) => table.ready.includes(seat.person.id));
}

function endingOf(table: Table): Ending | undefined {
  if (table.match && outcomeOf(table.match)) return 'played';
  if (isStillLevel(table)) return 'level';
  if (table.booking && !table.match) return undefined;
  // An unanswered invitation does not keep a lobby open.
  const staying = humansAt(table).filter((seat) => (table.match ? !hasLeft(seat) : seat.showedUp));
  if (staying.length === 0) return 'abandoned';
  return isVotePassed(table) ? votedEnding(table) : undefined;
}

function withHost(table: Table): Table {
  const present = presentAt(table).filter((seat) => seat.showedUp);
  if (present.some((seat) => seat.person.id === table.hostId)) return table;
  return { ...table, hostId: (present[0] ?? humansAt(table)[0])?.person.id ?? '' };
}

/**
 * Applies the consequences of any change, so that no transition can forget one: who is
 * host, whether the match is over, whether tiles are dealt, and the next deadline.
 */
export function upkeep(before: Table, changed: Table, now: number): Table {
  const endVotes = hasVoteLapsed(before, changed) ? [] : changed.endVotes;
  let table = withHost({
    ...withMatchClock(dealIfReady(changed, now), now),
    endVotes,
    edition: before.edition + 1,
  });
  table = noteDepartures(before, table);
  const how = table.ended?.how ?? endingOf(table);
  if (how) return { ...table, ended: before.ended ?? { how, at: now }, timer: null };
  if (!table.match) table = dealIfAccepted(table);
  else if (table.match.round.result && areAllReady(table)) table = nextRound(table, table.match);
  table = noteStep(before, noteAgreements(before, table, now));
  return planForcedMove(before, table, timerFor(before, table, now), now);
}
