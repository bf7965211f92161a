import { simpleMove } from '../../computer/index.ts';
import type { Match, Move } from '../../engine/index.ts';
import { DRAW, dealNextRound, legalMoves, PASS, playMove, seatView } from '../../engine/index.ts';
import { type AutoMoves, autoMovesBetween } from './auto-moves.ts';
import { stillUntold } from './story.ts';
import type { Table } from './table.ts';

function make(match: Match, move: Move): Match {
  const made = playMove(match, move);
  if (!made.ok) throw new Error('A move that was checked turned out illegal');
  return made.value;
}

function isForced({ rules, round }: Match, move: Move): boolean {
  const moves = legalMoves(rules, round);
  return moves.length === 1 && moves[0]?.kind === move.kind;
}

/** Makes a legal move. A stuck player's draw goes on until a tile fits or the rules say stop. */
export function moveOn(match: Match, move: Move): Match {
  const stuck = isForced(match, DRAW);
  let next = make(match, move);
  while (stuck && isForced(next, DRAW)) next = make(next, DRAW);
  return next;
}

/** Plays out the turn of someone who has run out of time. */
export function playTurnSimply(match: Match): Match {
  const seat = match.round.turn;
  let next = match;
  while (next.round.turn === seat && !next.round.result) {
    next = moveOn(next, simpleMove(seatView(next.rules, next.round, seat)));
  }
  return next;
}

/** A pass with nothing else to do, or drawing in turn for a round's opening double. */
function formality(match: Match): Move | undefined {
  if (isForced(match, PASS)) return PASS;
  return match.round.board.length === 0 && isForced(match, DRAW) ? DRAW : undefined;
}

/** Puts a new position on the table, and makes the moves that nobody needs to be asked for. */
export function showMatch(table: Table, match: Match): Table {
  let next = match;
  for (let move = formality(next); move; move = formality(next)) next = make(next, move);
  return { ...table, match: next, step: table.step + 1, timedOut: null };
}

/** `showMatch` for moves made for the seat to move. Notes who made them, if it is a person's. */
export function showAutoMoves(table: Table, after: Match, by: AutoMoves['by']): Table {
  const { match, autoMoves, seats } = table;
  if (!match || !autoMoves || !seats[match.round.turn]?.person) return showMatch(table, after);
  const noted = [...autoMoves, autoMovesBetween(match, after, by)];
  return showMatch({ ...table, autoMoves: noted }, after);
}

export const nextRound = (table: Table, match: Match): Table =>
  showMatch({ ...table, ready: [], untold: stillUntold(table, match) }, dealNextRound(match));
