import type { Hand } from '../fast/hand.ts';
import { mix } from '../fast/hash.ts';
import type { PackedMove } from '../fast/packed-move.ts';
import type { Position } from '../fast/position.ts';
import type { Rater } from '../fast/rater.ts';

const BITS = 16;

/**
 * Keeps the ratings of one search, which meets a turn many times, since its deals differ by a few
 * tiles. About one key in 100,000 collides, and its play gets a wrong rating.
 */
export class CachedRater implements Rater {
  private readonly rater: Rater;
  /** A key and its rating, side by side. */
  private readonly entries = new Int32Array(2 << BITS);
  private turn = 0;
  private isPrepared = false;

  constructor(rater: Rater) {
    this.rater = rater;
  }

  prepare(position: Position, hand: Hand): number {
    this.turn = hand.hash(position.hash);
    this.isPrepared = false;
    return 1;
  }

  rate(position: Position, hand: Hand, move: PackedMove): number {
    const { entries, rater } = this;
    const key = mix(this.turn, move);
    const slot = (key >>> (32 - BITS)) << 1;
    if (entries[slot] !== key) {
      if (!this.isPrepared) rater.prepare(position, hand);
      this.isPrepared = true;
      entries[slot] = key;
      entries[slot + 1] = rater.rate(position, hand, move);
    }
    return entries[slot + 1] as number;
  }

  reliability(position: Position): number {
    return this.rater.reliability(position);
  }
}
