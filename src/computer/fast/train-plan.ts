import { HIGHEST_SET } from '../../engine/index.ts';
import type { Hand } from './hand.ts';
import { has, highest, jointOf, outerOf, type PackedMove } from './packed-move.ts';

/** A usual hand is searched to the end well within this; a huge one gets a good run, not the best. */
const MOST_TRIES = 200;

/** The longest line of tiles that a hand could lay from a number: the plan for one's own train. */
export class TrainPlan {
  /** How many tiles the last plan tried. */
  tries = 0;
  private readonly spare = new Int32Array(HIGHEST_SET + 1);
  /** The numbers along the line being tried, and along the best so far. */
  private readonly line = new Int32Array(MOST_TRIES + 2);
  private readonly best = new Int32Array(MOST_TRIES + 2);
  private length = 0;

  plan(hand: Hand, from: number): void {
    for (let number = highest(hand.numbers | (1 << from)); number >= 0; number--) {
      this.spare[number] = hand.suit(number);
    }
    this.tries = 0;
    this.length = 0;
    this.extend(from, 0);
  }

  /** How many tiles of the line come before this one; -1 if it is not needed. */
  indexOf(tile: PackedMove): number {
    const numbers = (1 << jointOf(tile)) | (1 << outerOf(tile));
    const { best } = this;
    for (let index = 0; index < this.length; index++) {
      if (((1 << (best[index] as number)) | (1 << (best[index + 1] as number))) === numbers) {
        return index;
      }
    }
    return -1;
  }

  /** How many tiles of the line are lost if this one is played elsewhere. */
  lostWithout(tile: PackedMove): number {
    const index = this.indexOf(tile);
    if (index < 0) return 0;
    return jointOf(tile) === outerOf(tile) ? 1 : this.length - index;
  }

  private extend(from: number, length: number): void {
    const { spare, line } = this;
    line[length] = from;
    const suit = spare[from] as number;
    if (suit === 0 && length > this.length) {
      this.length = length;
      for (let index = 0; index <= length; index++) this.best[index] = line[index] as number;
    }
    // A double costs nothing, so it always goes first.
    let untried = has(suit, from) ? 1 << from : suit;
    while (untried !== 0 && this.tries < MOST_TRIES) {
      const to = highest(untried);
      const back = spare[to] as number;
      untried ^= 1 << to;
      this.tries++;
      spare[to] = back & ~(1 << from);
      spare[from] = suit & ~(1 << to);
      this.extend(to, length + 1);
      spare[to] = back;
      spare[from] = suit;
    }
  }
}
