import { assumeHabits } from './assumptions';
import { advance, random, round, styleOf } from './deals';
import { prepare, valuePlay, WEIGHT_COUNT, WEIGHTS } from './network';
import { charge, choices, LEARNT, playOut, styles, work } from './players';
import { Play, Round, SECOND_END, seats } from './round';
import { worthOf } from './stakes';
import { Tiles } from './tiles';

// The entry point of the playing module, which src/computer/master/kernel.ts runs.

export { begin, observe, suppose } from './deals';
export { countNow, handOf, isOver, playsOpen, winnerNow } from './inspect';
export { setRules } from './round';
export { setWorth } from './stakes';
export { WEIGHT_COUNT, WEIGHTS };

/** Proposals for each hidden tile in a hand: before the first deal is used, and between deals. */
const BURN_IN: f32 = 40;
const THINNING: f32 = 0.5;

const totals = new StaticArray<f64>(64);
const branch = Round.create();

export function observePass(): void {
  round.pass();
}

/** The play of a tile on a number, as the round stands. */
export function playOf(tile: i32, joint: i32): Play {
  return round.laid === 0 || joint === round.first ? tile : tile + SECOND_END;
}

/** Shows the hand of the seat to move. This comes after the plays and before the hidden hands. */
export function hold(hand: Tiles): void {
  round.after(0).hand = hand;
}

/** The network's value of a play. */
export function rate(play: Play): f32 {
  prepare(round, round.after(0).hand);
  return valuePlay(round, play);
}

/** Finds a first deal that is free of the one supposed. Work is counted from here. */
export function burnIn(): void {
  charge(-work);
  assumeHabits(round.turn);
  advance(BURN_IN);
}

export function workDone(): i32 {
  return work;
}

/** Tries each play on the same deals until so much more work is done. Returns how many deals. */
export function batch(plays: u64, amount: i32): i32 {
  const limit = work + amount;
  let deals = 0;
  totals.fill(0);
  do {
    advance(THINNING);
    for (let seat = 0; seat < seats; seat++) {
      styles[seat] = seat === round.turn ? LEARNT : styleOf(seat);
    }
    const seed = random.next();
    for (let left = plays; left !== 0; left &= left - 1) {
      choices.state = seed;
      branch.copy(round);
      playOut(branch, i32(ctz(left)));
      totals[i32(ctz(left))] += worthOf(branch);
    }
    deals++;
  } while (work < limit);
  return deals;
}

/** A play's worth, added up over the deals of the last batch. */
export function totalOf(play: Play): f64 {
  return totals[play];
}
