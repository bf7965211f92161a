import { range } from '../../base/list.ts';
import type { Goal, Rules } from '../../engine/index.ts';
import { endScoreOf, entered, goalOf, leadsDouble, sideCount, sideOf } from '../../engine/index.ts';
import { NOBODY } from '../search/evaluator.ts';
import { Ends } from './ends.ts';
import type { Hand } from './hand.ts';
import { mix } from './hash.ts';
import {
  endOf,
  has,
  highest,
  jointOf,
  outerOf,
  PACKED_DRAW,
  PACKED_PASS,
  type PackedMove,
  packPlay,
} from './packed-move.ts';
import { WildTiles } from './wild-tiles.ts';

/** What the whole table knows of one player. */
export interface Seat {
  readonly side: number;
  held: number;
  /** The numbers that it was last seen to be without. */
  lacks: number;
  /** The numbers that it has left open. */
  shown: number;
  /** The numbers that it has played on. */
  covered: number;
  /** The numbers that were open when it played on another. */
  spared: number;
  /** Its own passes running, since the lead. */
  passes: number;
}

/** Everything public about a round, in a form that is changed in place. */
export class Position {
  readonly rules: Rules;
  readonly ends: Ends;
  readonly wild: WildTiles;
  readonly seats: readonly Seat[];
  /** By side. */
  readonly scores: Int32Array;
  /** Whether the ends score. */
  readonly counts: boolean;
  private readonly pointsFor: (reading: number) => number;
  private readonly readsAlike: boolean;
  private readonly goal: Goal;
  turn = 0;
  draws = 0;
  /** The seat to move has laid a double on a train, and may follow it anywhere. */
  again = false;
  /** The seats whose trains are open to all. */
  marked = 0;
  /** The seats that have a chained first turn still to finish. */
  starting: number;
  /** The seat to move has laid a tile of its chain, and may stop. */
  chaining = false;
  /** The first seat to have chained its whole hand. */
  firstOut = NOBODY;
  /** Passes since the last tile. */
  passes = 0;
  /** Tiles played. */
  laid = 0;
  /** The seats that laid the first tile and the latest. */
  leader = 0;
  blocker = 0;
  /** Tied rounds running before this one. */
  ties = 0;
  /** A hash of the round's moves so far. */
  hash = 0;

  constructor(rules: Rules, seats: number) {
    this.rules = rules;
    this.ends = new Ends(rules);
    this.wild = new WildTiles(rules);
    this.seats = range(seats).map((seat) => ({
      side: sideOf(rules, seat),
      held: 0,
      lacks: 0,
      shown: 0,
      covered: 0,
      spared: 0,
      passes: 0,
    }));
    this.scores = new Int32Array(sideCount(rules, seats));
    const { scores, fast } = endScoreOf(rules);
    this.counts = scores;
    this.pointsFor = fast.points;
    this.readsAlike = fast.reads === 'alike';
    this.goal = goalOf(rules);
    this.starting = rules.chain ? (1 << seats) - 1 : 0;
  }

  /** The seat so many turns after the one to move. */
  seat(turns: number): Seat {
    const index = this.turn + turns;
    return this.seats[index < this.seats.length ? index : index - this.seats.length] as Seat;
  }

  score(side: number): number {
    return this.scores[side] as number;
  }

  /** The numbers on which the seat to move may play. */
  wanted(): number {
    const { ends } = this;
    if (!ends.trains) return (ends.due || ends.open) & ~ends.locked;
    let wanted = 0;
    for (let end = 0; end < ends.size; end++) {
      if (this.mayUse(end)) wanted |= 1 << ends.at(end).number;
    }
    return wanted;
  }

  /** The numbers whose doubles the seat to move may play, although it may play nothing else there. */
  wantedDoubles(): number {
    const { ends } = this;
    if (ends.size === 0) return leadsDouble(this.rules) ? -1 : 0;
    return ends.due === 0 ? ends.open & ends.locked : 0;
  }

  /** Lists a hand's plays, one of each that lead to the same game, and says how many there are. */
  plays(hand: Hand, into: Int32Array): number {
    const { ends } = this;
    if (ends.size === 0) return leads(hand, into, leadsDouble(this.rules));
    const restricted = ends.trains || ends.due !== 0;
    let unlisted = hand.numbers;
    let count = 0;
    for (let end = 0; end < ends.size; end++) {
      const { number, double } = ends.at(end);
      const unique = ends.trains || (double && this.counts);
      if (!has(unique ? hand.numbers : unlisted, number)) continue;
      if (restricted && !this.mayUse(end)) continue;
      if (!unique) unlisted ^= 1 << number;
      const allowed = has(ends.locked, number) ? 1 << number : ~this.wild.all.suit(number);
      for (let suit = hand.suit(number) & allowed; suit !== 0; suit &= suit - 1) {
        into[count++] = packPlay(end, number, highest(suit & -suit));
      }
    }
    return this.wild.plays(hand, ends, into, count);
  }

  /** Whether the next tile of the seat to move ends the round. */
  goesOut(): boolean {
    const { bothOut, teams } = this.rules;
    return this.seat(0).held === 1 && !(bothOut && teams && this.seat(2).held > 0);
  }

  /** Whether a side's score has ended the match in mid-round. */
  hasWon(side: number): boolean {
    return this.goal.winsAt?.(this.rules, this.score(side)) === true;
  }

  /** What a move would score at once; -1 if it would pass an exact target. */
  points(move: PackedMove): number {
    if (!this.counts) return 0;
    const score = this.score(this.seat(0).side);
    const reading = this.readsAlike ? this.ends.alikeAfter(move) : this.ends.sumAfter(move);
    const points = entered(this.rules, score, this.pointsFor(reading) | 0);
    const total = score + points + (this.goesOut() ? 1 : 0);
    return this.goal.overshoots?.(this.rules, total) ? -1 : points;
  }

  play(move: PackedMove): void {
    const seat = this.seat(0);
    const out = this.goesOut();
    if (this.counts) (this.scores[seat.side] as number) += Math.max(0, this.points(move));
    const taken = 1 << this.ends.takenBy(move);
    seat.shown |= (this.ends.size === 0 ? taken : 0) | (1 << this.ends.openedBy(move));
    seat.covered |= this.ends.open & taken;
    seat.spared |= this.ends.open & ~taken;
    this.hash = mix(this.hash, move);
    seat.held--;
    seat.passes = 0;
    this.laid++;
    this.blocker = this.turn;
    this.ends.lay(move);
    if (endOf(move) === this.turn) this.marked &= ~(1 << this.turn);
    this.passes = 0;
    this.draws = 0;
    if (this.starting !== 0) {
      this.chaining = true;
      if (out && this.firstOut === NOBODY) this.firstOut = this.turn;
      if (out) this.endTurn();
      return;
    }
    this.again = this.ends.trains && jointOf(move) === outerOf(move);
    if (!out && !this.again) this.endTurn();
  }

  draw(): void {
    const seat = this.seat(0);
    seat.lacks = this.wanted();
    seat.held++;
    this.draws++;
    this.hash = mix(this.hash, PACKED_DRAW);
  }

  pass(): void {
    // Only handing the lead to a partner passes over a seat.
    if (this.ends.size === 0 && this.rules.nextLead === 'pair-chooses') this.endTurn();
    if (this.ends.size > 0) this.seat(0).passes++;
    if (!this.chaining) {
      this.seat(0).lacks |= this.wanted();
      if (this.ends.trains) this.marked |= 1 << this.turn;
    }
    this.endTurn();
    this.passes++;
    this.hash = mix(this.hash, PACKED_PASS);
  }

  copy(from: Position): void {
    this.ends.copy(from.ends);
    for (let index = 0; index < this.seats.length; index++) {
      const seat = this.seats[index] as Seat;
      const { held, lacks, shown, covered, spared, passes } = from.seats[index] as Seat;
      seat.held = held;
      seat.lacks = lacks;
      seat.shown = shown;
      seat.covered = covered;
      seat.spared = spared;
      seat.passes = passes;
      this.scores[seat.side] = from.score(seat.side);
    }
    this.turn = from.turn;
    this.draws = from.draws;
    this.again = from.again;
    this.marked = from.marked;
    this.starting = from.starting;
    this.chaining = from.chaining;
    this.firstOut = from.firstOut;
    this.passes = from.passes;
    this.laid = from.laid;
    this.leader = from.leader;
    this.blocker = from.blocker;
    this.ties = from.ties;
    this.hash = from.hash;
  }

  private mayUse(end: number): boolean {
    const { ends } = this;
    if (this.starting !== 0) return end === this.turn;
    if (ends.due !== 0 && !this.again) {
      const { double, number } = ends.at(end);
      return double && has(ends.due, number) === 1;
    }
    return end === this.turn || end === this.seats.length || has(this.marked, end) === 1;
  }

  private endTurn(): void {
    const from = this.turn;
    this.starting &= ~(1 << from);
    this.chaining = false;
    do this.turn = this.turn + 1 === this.seats.length ? 0 : this.turn + 1;
    while (this.seat(0).held === 0 && this.turn !== from);
    this.draws = 0;
    this.again = false;
  }
}

function leads(hand: Hand, into: Int32Array, onlyDoubles: boolean): number {
  let count = 0;
  for (let high = highest(hand.numbers); high >= 0; high--) {
    for (let low = high; low >= (onlyDoubles ? high : 0); low--) {
      if (has(hand.suit(high), low)) into[count++] = packPlay(0, high, low);
    }
  }
  return count;
}
