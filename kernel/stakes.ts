import { NOBODY, Round } from './round';

/** More than all the pips of the set. */
const COUNTS = 169;
/** By the side that won and then its count, and last for a tie. */
const worths = new StaticArray<f32>(2 * COUNTS + 1);

function indexOf(winner: i32, count: i32): i32 {
  return winner === NOBODY ? 2 * COUNTS : winner * COUNTS + count;
}

export function setWorth(winner: i32, count: i32, worth: f32): void {
  worths[indexOf(winner, count)] = worth;
}

/** What a round that is over is worth to the seat that is thinking. */
export function worthOf(ended: Round): f32 {
  const winner = ended.winner();
  return worths[indexOf(winner, ended.count(max(0, winner)))];
}
