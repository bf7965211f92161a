import { blockOf, endScoreOf, type Rules } from '../../engine/index.ts';
import { Ends } from '../fast/ends.ts';
import type { Hand } from '../fast/hand.ts';
import { has, highest, jointOf, outerOf, type PackedMove, packPlay } from '../fast/packed-move.ts';
import type { Position, Seat } from '../fast/position.ts';
import type { Kernel } from './kernel.ts';
import { NUMBERS, pipsOfSuit, sizeOf, Unseen } from './tile-counts.ts';

// What a network sees. A feature has a block of inputs, and turns one of them on. Any change here
// calls for new weights.

/** The first rows of weights are the outputs'. Then come the hand's tiles, and the other features. */
export const OUTPUT_ROWS = 2;
const TURN_ROWS = OUTPUT_ROWS + (NUMBERS * (NUMBERS + 1)) / 2;
const MOST_HELD = 15;

/** By pool, then fitting tiles in it, then tiles held: the chance that none fits, from 0 to 9. */
const STUCK = Uint8Array.from({ length: 1 << 15 }, (_, index) => {
  const [pool, fitting] = [index >> 9, (index >> 4) & 31];
  let chance = 1;
  for (let taken = 0; taken < (index & MOST_HELD); taken++)
    chance *= Math.max(0, pool - fitting - taken) / Math.max(1, pool - taken);
  return fitting === 0 ? 9 : Math.ceil(8 * Math.sqrt(chance));
});

/** What a seat has done with a number, from 0 to 8. */
const recordOf = ({ shown, covered, spared, lacks }: Seat, number: number): number =>
  Math.min(
    8,
    has(shown, number) +
      2 * has(covered, number) +
      4 * has(spared, number) +
      8 * has(lacks, number),
  );

/** Writes the features of a turn, and of each play in it, where the kernel reads them. */
export class Features {
  /** After a play is described: the rows of weights that this game uses. */
  rows = 0;
  private readonly rules: Rules;
  private readonly ofTurn: Int32Array;
  private readonly ofPlay: Int32Array;
  private into: Int32Array;
  private count = 0;
  private playRows = 0;
  private readonly blockKind: number;
  private readonly pointsFor: (reading: number) => number;
  private readonly after: Ends;

  // What `turn` leaves for `play`.
  private readonly unseen = new Unseen();
  /** By turns after the seat to move: how many tiles its passes do not rule out. */
  private readonly pools = new Int32Array(4);
  /** How many pips more the other side is likely to hold than this one. */
  private lighterBy = 0;

  constructor(rules: Rules, { memory, TURN_FEATURES, PLAY_FEATURES }: Kernel) {
    const { pools, judges } = blockOf(rules);
    const { points, unit = 1 } = endScoreOf(rules).fast;
    this.rules = rules;
    this.ofTurn = new Int32Array(memory.buffer, TURN_FEATURES.value);
    this.ofPlay = new Int32Array(memory.buffer, PLAY_FEATURES.value);
    this.into = this.ofTurn;
    this.blockKind = Number(pools) + (judges ? 2 : 0);
    this.pointsFor = (reading) => (points(reading) / unit) | 0;
    this.after = new Ends(rules);
  }

  /** Lists what the seat to move knows whatever it plays, and returns how many features that is. */
  turn(position: Position, hand: Hand): number {
    const { unseen, rules } = this;
    unseen.set(position.ends.unplayed, hand, rules.set);
    let undealt = unseen.size;
    this.lighterBy = -hand.count;
    for (let turns = 1; turns < position.seats.length; turns++) {
      const { held, lacks } = position.seat(turns);
      const pool = unseen.size - unseen.showing(lacks, 0);
      const pips = ((held * (unseen.pips - unseen.pipsShowing(lacks))) / Math.max(1, pool)) | 0;
      this.pools[turns] = pool;
      this.lighterBy += turns === 2 ? -pips : pips;
      undealt -= held;
    }

    this.into = this.ofTurn;
    this.count = 0;
    this.rows = TURN_ROWS;
    this.pair(position.seat(0).held - 1, 10, position.seat(1).held - 1, 10);
    if (rules.teams) {
      this.pair(position.seat(2).held - 1, 10, position.seat(3).held - 1, 10);
      this.pair(this.blockKind, 4, undealt, 2);
    } else this.pair(Math.max(0, undealt - rules.reserve), 15, 0, 1);
    this.playRows = this.rows;
    for (let numbers = hand.numbers; numbers !== 0; numbers &= numbers - 1) {
      const high = highest(numbers & -numbers);
      for (let lows = hand.suit(high) & ((2 << high) - 1); lows !== 0; lows &= lows - 1)
        this.ofTurn[this.count++] =
          OUTPUT_ROWS + ((high * (high + 1)) >> 1) + highest(lows & -lows);
    }
    this.into = this.ofPlay;
    return this.count;
  }

  /** Likewise for a play of the turn last described. */
  play(position: Position, hand: Hand, move: PackedMove): number {
    const { unseen, rules } = this;
    const joint = jointOf(move);
    const outer = outerOf(move);
    const open = position.ends.openAfter(move);
    const others = open & ~(1 << outer);
    const other = others === 0 ? outer : highest(others);
    const fitting = unseen.showing(open, 0);
    const numbers = rules.set + 1;
    hand.remove(move);

    this.count = 0;
    this.rows = this.playRows;
    this.pair(joint, numbers, outer, numbers);
    this.pair(other, numbers, Number(other === outer) + 2 * has(open, joint), 4);
    this.pair(Math.max(0, this.lighterBy + joint + outer + 20) >> 1, 24, fitting, 6);
    this.pair(hand.count >> 1, 16, position.seat(0).held - 1, 4);
    this.pair(sizeOf(hand.numbers), numbers + 1, sizeOf(hand.doubles), 3);
    this.pair(sizeOf(hand.numbers & open), 4, hand.length(outer) + hand.length(other), 6);
    this.number(position, hand, joint);
    this.number(position, hand, outer);
    this.number(position, hand, other);
    for (let turns = 1; turns < position.seats.length; turns++) {
      const { held, lacks } = position.seat(turns);
      const fits = lacks === 0 ? fitting : unseen.showing(open, lacks);
      const index = ((this.pools[turns] as number) << 9) | (fits << 4) | Math.min(held, MOST_HELD);
      this.pair(STUCK[index] as number, 10, held - 1, 4);
    }
    if (!rules.teams) this.replies(position, hand, open);
    if (position.counts) this.scoring(position, hand, move);
    hand.add(move);
    return this.count;
  }

  /** Turns on the input for two counts together. A count past its last value takes that. */
  private pair(a: number, valuesOfA: number, b: number, valuesOfB: number): void {
    const value = Math.min(a, valuesOfA - 1) * valuesOfB + Math.min(b, valuesOfB - 1);
    this.into[this.count++] = this.rows + value;
    this.rows += valuesOfA * valuesOfB;
  }

  /** Who holds a number, and what each seat has done with it. */
  private number(position: Position, kept: Hand, number: number): void {
    const hidden = this.unseen.suit(number);
    const double = has(kept.doubles, number) + 2 * has(hidden, number);
    this.pair(3 * sizeOf(hidden) + double, 3 * this.rules.set + 6, kept.length(number), 5);
    const own = recordOf(position.seat(0), number);
    const next = recordOf(position.seat(1), number);
    if (this.rules.teams) {
      this.pair(own, 9, recordOf(position.seat(2), number), 9);
      this.pair(next, 9, recordOf(position.seat(3), number), 9);
    } else this.pair(own, 9, next, 9);
  }

  /** In a game for two: the replies that would leave the kept tiles stuck, and those that would not. */
  private replies(position: Position, kept: Hand, open: number): void {
    const { lacks } = position.seat(1);
    let [blocking, harmless, pips] = [0, 0, 0];
    for (let left = open; left !== 0; left &= left - 1) {
      const number = highest(left & -left);
      const replies = has(lacks, number) ? 0 : this.unseen.suit(number) & ~lacks;
      const staying = open === 1 << number ? open : open ^ (1 << number);
      const stuck = (staying & kept.numbers) === 0 ? sizeOf(replies & ~kept.numbers) : 0;
      blocking += stuck;
      harmless += sizeOf(replies) - stuck;
      pips += pipsOfSuit(number, kept.suit(number));
    }
    this.pair(blocking, 6, harmless, 8);
    this.pair(pips >> 2, 8, Math.max(0, kept.count - pips) >> 2, 10);
  }

  /** Where ends score: the play's points, and those that the next tile could make. */
  private scoring(position: Position, kept: Hand, move: PackedMove): void {
    const { after, unseen, pointsFor } = this;
    const { lacks, held } = position.seat(1);
    after.copy(position.ends);
    after.lay(move);
    let [threats, threatened, worst, own] = [0, 0, 0, 0];
    for (let end = 0; end < after.size; end++) {
      const { number } = after.at(end);
      const theirs = has(lacks, number) ? 0 : unseen.suit(number) & ~lacks;
      for (let left = theirs | kept.suit(number); left !== 0; left &= left - 1) {
        const points = pointsFor(after.sumAfter(packPlay(end, number, highest(left & -left))));
        if (points === 0) continue;
        if ((theirs & left & -left) === 0) own = Math.max(own, points);
        else {
          threats++;
          threatened += points;
          worst = Math.max(worst, points);
        }
      }
    }
    const points = pointsFor(after.sum);
    const expected = ((4 * threatened * held) / Math.max(1, this.pools[1] as number)) | 0;
    this.pair(points, 8, own, 6);
    this.pair(expected, 24, points, 4);
    this.pair(threats, 6, worst, 7);
    this.pair(after.sum, 32, after.size - 1, 4);
    const more = after.open & ~(1 << outerOf(move));
    this.number(position, kept, highest(more & -more || after.open));
  }
}
