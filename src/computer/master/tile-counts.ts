import { range, sum } from '../../base/list.ts';
import type { Hand } from '../fast/hand.ts';
import { has, highest } from '../fast/packed-move.ts';

/** The networks know sets up to double-9. */
export const NUMBERS = 10;

const numbersIn = (mask: number): number[] => range(NUMBERS).filter((number) => has(mask, number));
const SIZES = Uint8Array.from(range(1 << NUMBERS), (mask) => numbersIn(mask).length);
const SUMS = Uint8Array.from(range(1 << NUMBERS), (mask) => sum(numbersIn(mask)));

/** How many numbers a mask has. */
export const sizeOf = (mask: number): number => SIZES[mask] as number;

/** The pips of the tiles that join a number to each of the others in a mask. */
export const pipsOfSuit = (number: number, others: number): number =>
  number * sizeOf(others) + (SUMS[others] as number);

/** Counts the unplayed tiles that are not in one hand. */
export class Unseen {
  size = 0;
  pips = 0;
  private readonly suits = new Int32Array(NUMBERS);

  set(unplayed: Hand, hand: Hand, highestNumber: number): void {
    let halves = sizeOf(unplayed.doubles & ~hand.doubles);
    for (let number = 0; number <= highestNumber; number++) {
      const suit = unplayed.suit(number) & ~hand.suit(number);
      this.suits[number] = suit;
      halves += sizeOf(suit);
    }
    this.size = halves >> 1;
    this.pips = unplayed.count - hand.count;
  }

  /** The other halves of those that show a number. */
  suit(number: number): number {
    return this.suits[number] as number;
  }

  /** How many show one of some numbers, and none of the others. */
  showing(numbers: number, others: number): number {
    let count = 0;
    for (let left = numbers & ~others, done = others; left !== 0; left &= left - 1) {
      count += sizeOf(this.suit(highest(left & -left)) & ~done);
      done |= left & -left;
    }
    return count;
  }

  /** The pips of those that show one of some numbers. */
  pipsShowing(numbers: number): number {
    let pips = 0;
    for (let left = numbers, done = 0; left !== 0; left &= left - 1) {
      const number = highest(left & -left);
      pips += pipsOfSuit(number, this.suit(number) & ~done);
      done |= left & -left;
    }
    return pips;
  }
}
