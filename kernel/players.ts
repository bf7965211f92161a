import { prepare, valuePlay } from './network';
import { Random } from './random';
import { Play, Round } from './round';
import { pipsOf, Tiles } from './tiles';

// How a seat might be choosing: by the network, heaviest tile first, or at random.
export const LEARNT = 0;
export const HEAVY = 1;
export const CARELESS = 2;

/** By seat: its style, and how much better a play must be for it to be chosen e times as often. */
export const styles = new StaticArray<i32>(4);
export const temperatures = new StaticArray<f32>(4);

/** The players' random choices. */
export const choices = new Random();

/** A count of turns and plays looked at, which bounds the thinking without a clock. */
export let work = 0;

export function charge(units: i32): void {
  work += units;
}

/** One of the plays that are open to the seat to move, from its own hand and what is public. */
export function choose(round: Round, hand: Tiles, plays: u64): Play {
  const style = styles[round.turn];
  const temperature = temperatures[round.turn];
  if (style === LEARNT) prepare(round, hand);
  let best = 0;
  let top = f32.NEGATIVE_INFINITY;
  for (let left = plays; left !== 0; left &= left - 1) {
    const play = i32(ctz(left));
    const value =
      style === LEARNT ? valuePlay(round, play) : f32(i32(style === HEAVY) * pipsOf(play & 31));
    const rating = value + temperature * choices.gumbel();
    best = select(play, best, rating > top);
    top = select(rating, top, rating > top);
  }
  work += i32(popcnt(plays));
  return best;
}

/** Makes one move, and says whether it ended the round. */
export function move(round: Round): bool {
  const hand = round.after(0).hand;
  const plays = round.plays(hand);
  work++;
  if (plays === 0) {
    round.pass();
    return false;
  }
  round.play(popcnt(plays) === 1 ? i32(ctz(plays)) : choose(round, hand, plays));
  return round.isOver();
}

export function playOut(round: Round, first: Play): void {
  round.play(first);
  let over = round.isOver();
  while (!over) over = move(round);
}
