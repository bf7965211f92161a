import { advance, learntPriors, random, readings, round, styleOf } from './deals';
import { prepare, valuePlay, WEIGHTS } from './network';
import { charge, choices, LEARNT, playOut, styles, temperatures, work } from './players';
import { NOBODY, Play, Round, SECOND_END, seats } from './round';
import { Tiles } from './tiles';

// The entry point of the playing module, which src/computer/master/kernel.ts runs.

export { begin, observe, suppose } from './deals';
export { setRules } from './round';
export { WEIGHTS };

export const OWN_T: f32 = 0.003;
export const PARTNER_T: f32 = 0.012;
export const OPP_T: f32 = 0.025;
export const PARTNER_R: f32 = 0.02;
export const OPP_R: f32 = 0.03;
export const PARTNER_P: f32 = 0.9;
export const OPP_P: f32 = 0.85;
/** Proposals for each hidden tile in a hand: before the first deal is used, and between deals. */
const BURN_IN: f32 = 40;
export const THINNING: f32 = 0.5;

/** More than all the pips of the set. */
const COUNTS = 169;
/** By the side that won and then its count, and last for a tie. */
const worths = new StaticArray<f32>(2 * COUNTS + 1);
/** By play: its worth, added up over the deals of the last batch. */
const totals = new StaticArray<f64>(64);
const branch = Round.create();

export function setWorth(winner: i32, count: i32, worth: f32): void {
  worths[winner === NOBODY ? 2 * COUNTS : winner * COUNTS + count] = worth;
}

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

export function rate(play: Play): f32 {
  prepare(round, round.after(0).hand);
  return valuePlay(round, play);
}

/** Finds a first deal that is free of the one supposed. Work is counted from here. */
export function burnIn(): void {
  charge(-work);
  for (let seat = 0; seat < seats; seat++) {
    const partner = ((seat ^ round.turn) & 1) === 0;
    temperatures[seat] = seat === round.turn ? OWN_T : partner ? PARTNER_T : OPP_T;
    readings[seat] = partner ? PARTNER_R : OPP_R;
    learntPriors[seat] = partner ? PARTNER_P : OPP_P;
  }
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
    for (let seat = 0; seat < seats; seat++)
      styles[seat] = seat === round.turn ? LEARNT : styleOf(seat);
    const seed = random.next();
    for (let left = plays; left !== 0; left &= left - 1) {
      choices.state = seed;
      branch.copy(round);
      playOut(branch, i32(ctz(left)));
      const winner = branch.winner();
      totals[i32(ctz(left))] +=
        worths[winner === NOBODY ? 2 * COUNTS : winner * COUNTS + branch.count(winner)];
    }
    deals++;
  } while (work < limit);
  return deals;
}

export function totalOf(play: Play): f64 {
  return totals[play];
}
