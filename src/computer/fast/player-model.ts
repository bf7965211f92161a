import { HIGHEST_SET, setSize } from '../../engine/index.ts';
import { noise, type Random, TEMPERATURE } from '../random.ts';
import type { Hand } from './hand.ts';
import { countOf, PACKED_DRAW, type PackedMove } from './packed-move.ts';
import type { Position } from './position.ts';
import type { Rater } from './rater.ts';
import type { FastRound } from './round.ts';

/** How another player might be choosing: by the rater, heaviest tile first, or at random. */
export type Policy = 'heuristic' | 'heavy' | 'careless';

/** How likely something is for a player of each policy. */
export type Odds = Record<Policy, number>;

/** How often a player of a policy does something else, so that no one move rules a deal out. */
const SLIPS = { heuristic: 0.06, heavy: 0.03 };
const DRAWS_BY_CHOICE: Odds = { heuristic: 0.03, heavy: 0.01, careless: 0.2 };

const WIDEST_GAP = 100;
const ODDS = Float64Array.from({ length: 2 * WIDEST_GAP + 1 }, (_, index) =>
  Math.exp((index - WIDEST_GAP) / TEMPERATURE),
);

const oddsAt = (gap: number): number =>
  ODDS[WIDEST_GAP + Math.max(-WIDEST_GAP, Math.min(WIDEST_GAP, gap))] as number;

/** Plays in each policy, and gives each policy's probability of making an observed move. */
export class PlayerModel {
  /** The plays found by the last `list`. */
  private readonly plays = new Int32Array(2 * setSize(HIGHEST_SET));
  /** A count of turns and plays looked at, which bounds the thinking without a clock. */
  work = 0;
  private readonly rater: Rater;
  private readonly random: Random;

  constructor(rater: Rater, random: Random) {
    this.rater = rater;
    this.random = random;
  }

  private list(position: Position, hand: Hand): number {
    const count = position.plays(hand, this.plays);
    this.work += count + 1 + (position.ends.size >> 2);
    return count;
  }

  /** One of the plays just listed. */
  private choose(policy: Policy, position: Position, hand: Hand, count: number): PackedMove {
    const { plays, random, rater } = this;
    if (count === 1) return plays[0] as PackedMove;
    if (policy === 'careless') return plays[random.below(count)] as PackedMove;
    if (policy === 'heuristic') this.work += rater.prepare(position, hand);
    let best = 0;
    let top = 0;
    for (let index = 0; index < count; index++) {
      const move = plays[index] as PackedMove;
      const rating =
        policy === 'heuristic'
          ? rater.rate(position, hand, move) + noise(random)
          : countOf(move, position.rules.doubleBlank) * 256 + random.below(256);
      if (index === 0 || rating > top) {
        top = rating;
        best = move;
      }
    }
    return best;
  }

  /** Makes one move. The seat sees only its own hand, so no line rests on a hidden tile. */
  move(round: FastRound, policy: Policy): void {
    const { position } = round;
    const hand = round.hand(position.turn);
    const count = this.list(position, hand);
    round.make(count === 0 ? round.whenStuck() : this.choose(policy, position, hand, count));
  }

  playOut(round: FastRound, policyOf: (seat: number) => Policy): void {
    while (!round.over) this.move(round, policyOf(round.position.turn));
  }

  /** Multiplies the odds by each policy's chance of making this move with this hand. */
  weigh(odds: Odds, position: Position, hand: Hand, made: PackedMove): void {
    const count = this.list(position, hand);
    if (made === PACKED_DRAW && count > 0) {
      odds.heuristic *= DRAWS_BY_CHOICE.heuristic;
      odds.heavy *= DRAWS_BY_CHOICE.heavy;
      odds.careless *= DRAWS_BY_CHOICE.careless;
    }
    if (made === PACKED_DRAW || count === 1) return;
    this.work += count + this.rater.prepare(position, hand);
    const { doubleBlank } = position.rules;
    const weight = countOf(made, doubleBlank);
    const rating = this.rater.rate(position, hand, made);
    const reliability = this.rater.reliability(position);
    let totalOdds = 0;
    let asHeavy = 0;
    for (let index = 0; index < count; index++) {
      const move = this.plays[index] as PackedMove;
      const other = countOf(move, doubleBlank);
      const gap = move === made ? 0 : this.rater.rate(position, hand, move) - rating;
      totalOdds += oddsAt((reliability * gap) | 0);
      if (other >= weight) asHeavy += other === weight ? 1 : Infinity;
    }
    odds.heuristic *= (1 - SLIPS.heuristic) / totalOdds + SLIPS.heuristic / count;
    odds.heavy *= (1 - SLIPS.heavy) / asHeavy + SLIPS.heavy / count;
    odds.careless /= count;
  }
}
