import { round } from './deals';
import { Tiles } from './tiles';

// What the tests read of the round, to hold the kernel's rules and deals to the engine.

export function handOf(seat: i32): Tiles {
  return round.seat(seat).hand;
}

export function playsOpen(): u64 {
  return round.plays(round.after(0).hand);
}

export function isOver(): bool {
  return round.isOver();
}

export function winnerNow(): i32 {
  return round.winner();
}

export function countNow(): i32 {
  return round.count(round.winner());
}
