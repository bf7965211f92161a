import { matchingOf, type Rules } from '../../engine/index.ts';
import type { Ends } from './ends.ts';
import { Hand } from './hand.ts';
import { has, jointOf, outerOf, type PackedMove, packPlay, packTile } from './packed-move.ts';

/** The tiles that fit any end, either way round. Most games have none. */
export class WildTiles {
  readonly all: Hand;
  private readonly tiles: readonly PackedMove[];

  constructor(rules: Rules) {
    this.tiles = (matchingOf(rules).wild ?? []).map(packTile);
    this.all = new Hand(rules, this.tiles);
  }

  anyIn(hand: Hand): boolean {
    for (const tile of this.tiles) if (hand.holds(tile)) return true;
    return false;
  }

  /** Adds a hand's plays of them to a list of `listed` plays, and returns its new length. */
  plays(hand: Hand, ends: Ends, into: Int32Array, listed: number): number {
    let count = listed;
    for (const tile of this.tiles) {
      if (!hand.holds(tile)) continue;
      const high = jointOf(tile);
      const low = outerOf(tile);
      for (let end = 0, seen = 0; end < ends.size; seen |= 1 << ends.at(end++).number) {
        if (has(seen, ends.at(end).number)) continue;
        into[count++] = packPlay(end, high, low);
        if (high !== low) into[count++] = packPlay(end, low, high);
      }
    }
    return count;
  }
}
