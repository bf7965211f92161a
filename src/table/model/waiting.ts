import { seatNumber, seatOf, type Table } from './table.ts';

export const isTurnOf = (table: Table, userId: string): boolean =>
  table.match?.round.result === null &&
  table.match.round.turn === seatNumber(table, userId) &&
  seatOf(table, userId)?.presence === 'here';

/** Whether a match cannot go on until this player moves, or asks for the next round. */
export function waitsFor(table: Table, userId: string): boolean {
  if (table.timer?.wait !== 'next-round') return !table.ended && isTurnOf(table, userId);
  return seatOf(table, userId)?.presence === 'here' && !table.ready.includes(userId);
}
