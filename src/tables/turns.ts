import { simpleMove } from '../computer/simple.ts';
import { legalMoves } from '../engine/legal.ts';
import { dealNextRound, type Match, playMove } from '../engine/match.ts';
import { DRAW, type Move, PASS } from '../engine/move.ts';
import { seatView } from '../engine/view.ts';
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

/** Puts a new position on the table. Passing is never a choice, so passes are made at once. */
export function showMatch(table: Table, match: Match): Table {
  let next = match;
  while (isForced(next, PASS)) next = make(next, PASS);
  return { ...table, match: next, step: table.step + 1, timedOut: null };
}

export const nextRound = (table: Table, match: Match): Table =>
  showMatch({ ...table, ready: [], endVotes: [] }, dealNextRound(match));
