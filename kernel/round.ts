import { highOf, pipsIn, pipsOf, showing, suit, Tiles } from './tiles';

/** A play is a tile, plus `SECOND_END` if it goes there. A set of plays is a mask of 64 bits. */
export type Play = i32;
export const SECOND_END = 32;

export const NOBODY = -1;

/** Two seats, or four as two pairs. A seat's side is its number's remainder by two. */
export let seats = 2;
/** Whether a block is decided by each side's pips together, or else by its lightest hand. */
let pools = true;
/** What each of the winners' own pips adds to the count: -1, 0 or 1. */
let ownPips = 0;

export function setRules(seatCount: i32, poolsPips: bool, ownPipsCount: i32): void {
  seats = seatCount;
  pools = poolsPips;
  ownPips = ownPipsCount;
}

// What a seat has done with a number: left it open, played on it, played elsewhere, passed on it.
const SHOWN = 1;
const COVERED = 2;
const SPARED = 4;
const LACKED = 8;

@unmanaged
export class Seat {
  /** The one secret field. A choice is given its hand apart, and never reads this. */
  hand: Tiles;
  held: i32;
  /** Four bits for each number. */
  record: i32;
  /** The tiles that its passes rule out. */
  lacks: Tiles;

  /** From 0 to 8. */
  @inline recordOf(number: i32): i32 {
    return min((this.record >> (4 * number)) & 15, LACKED);
  }
}

const PART_BYTES = 16;
const ROUND_BYTES = 5 * PART_BYTES;

/** A round of a double-six line game without drawing. Its four seats follow it in memory. */
@unmanaged
export class Round {
  turn: i32;
  laid: Tiles;
  first: i32;
  second: i32;

  static create(): Round {
    return changetype<Round>(heap.alloc(ROUND_BYTES));
  }

  start(turn: i32, held: i32): void {
    memory.fill(changetype<usize>(this), 0, ROUND_BYTES);
    this.turn = turn;
    for (let seat = 0; seat < seats; seat++) this.seat(seat).held = held;
  }

  @inline copy(from: Round): void {
    for (let at = 0; at < ROUND_BYTES; at += PART_BYTES) {
      v128.store(changetype<usize>(this) + at, v128.load(changetype<usize>(from) + at));
    }
  }

  @inline seat(seat: i32): Seat {
    return changetype<Seat>(changetype<usize>(this) + PART_BYTES * (1 + seat));
  }

  /** The seat so many places after the one to move. */
  @inline after(places: i32): Seat {
    return this.seat((this.turn + places) & (seats - 1));
  }

  /** One of each that lead to the same game. */
  @inline plays(hand: Tiles): u64 {
    if (this.laid === 0) return u64(hand);
    const second = this.first === this.second ? 0 : hand & suit(this.second);
    return u64(hand & suit(this.first)) | (u64(second) << SECOND_END);
  }

  /** The number that a play joins. A lead is taken to join its higher half. */
  @inline jointOf(play: Play): i32 {
    if (this.laid === 0) return highOf(play);
    return select(this.second, this.first, play & SECOND_END);
  }

  @inline outerOf(play: Play): i32 {
    return pipsOf(play & 31) - this.jointOf(play);
  }

  /** The number at the end that a play leaves alone. */
  @inline otherEnd(play: Play): i32 {
    if (this.laid === 0) return highOf(play);
    return select(this.first, this.second, play & SECOND_END);
  }

  /** Afterwards the number that it opened is at the first end. */
  @inline play(play: Play): void {
    const seat = this.after(0);
    const joint = this.jointOf(play);
    const outer = this.outerOf(play);
    const other = this.otherEnd(play);
    seat.record |= SHOWN << (4 * outer);
    seat.record |= (this.laid === 0 ? SHOWN : COVERED) << (4 * joint);
    seat.record |= select(SPARED, 0, other !== joint) << (4 * other);
    seat.hand &= ~(1 << (play & 31));
    seat.held--;
    this.laid |= 1 << (play & 31);
    this.first = outer;
    this.second = other;
    this.turn = (this.turn + 1) & (seats - 1);
  }

  @inline pass(): void {
    const seat = this.after(0);
    seat.record |= (LACKED << (4 * this.first)) | (LACKED << (4 * this.second));
    seat.lacks |= this.fitting();
    this.turn = (this.turn + 1) & (seats - 1);
  }

  @inline fitting(): Tiles {
    return showing((1 << this.first) | (1 << this.second));
  }

  /** To be asked after each play. */
  @inline isOver(): bool {
    const held = this.seat(0).hand | this.seat(1).hand | this.seat(2).hand | this.seat(3).hand;
    return this.after(-1).held === 0 || (held & this.fitting()) === 0;
  }

  /** The side that won a round that is over. */
  winner(): i32 {
    if (this.after(-1).held === 0) return (this.turn - 1) & 1;
    const lead = this.weightOf(1) - this.weightOf(0);
    return lead === 0 ? NOBODY : i32(lead < 0);
  }

  /** The pips that count for the side that won. */
  @inline count(winner: i32): i32 {
    return max(0, this.pipsOf(1 - winner) + ownPips * this.pipsOf(winner));
  }

  @inline
  private pipsOf(side: i32): i32 {
    return pipsIn(this.seat(side).hand | this.seat(side + 2).hand);
  }

  @inline
  private weightOf(side: i32): i32 {
    if (pools) return this.pipsOf(side);
    return min(pipsIn(this.seat(side).hand), pipsIn(this.seat(side + 2).hand));
  }
}
