import { range } from '../../base/list.ts';
import { type Rules, setSize } from '../../engine/index.ts';
import { NOBODY } from '../search/evaluator.ts';
import { Hand } from './hand.ts';
import { PACKED_DRAW, PACKED_PASS, type PackedMove } from './packed-move.ts';
import { bonusForPass, chargeFines } from './pass-points.ts';
import { Position } from './position.ts';
import { Settlement } from './settlement.ts';

/**
 * A round with every tile in a known place: the engine's rules again, in a form that plays a round
 * in microseconds. A property test holds it to the engine, move by move.
 */
export class FastRound {
  readonly position: Position;
  readonly hands: readonly Hand[];
  /** The first `stock` tiles are left, and the last of those is drawn next. */
  readonly boneyard: Int32Array;
  stock = 0;
  over = false;
  /** The side that won the round. */
  winner = NOBODY;
  private readonly rules: Rules;
  private readonly mostDraws: number;
  private readonly settlement: Settlement;

  constructor(rules: Rules, seats: number) {
    this.rules = rules;
    this.position = new Position(rules, seats);
    this.hands = range(seats).map(() => new Hand(rules));
    this.boneyard = new Int32Array(setSize(rules.set));
    this.mostDraws = rules.draws === 'unlimited' ? setSize(rules.set) : rules.draws;
    this.settlement = new Settlement(this.position, this.hands);
  }

  get scores(): Int32Array {
    return this.position.scores;
  }

  hand(seat: number): Hand {
    return this.hands[seat] as Hand;
  }

  /** What the seat to move does when no tile fits. */
  whenStuck(): PackedMove {
    const { chaining, draws } = this.position;
    return !chaining && draws < this.mostDraws && this.canDraw() ? PACKED_DRAW : PACKED_PASS;
  }

  make(move: PackedMove): void {
    const { position } = this;
    if (position.starting !== 0) this.makeInFirstTurn(move);
    else if (move >= 0) this.play(move);
    else if (move === PACKED_DRAW) {
      this.hand(position.turn).add(this.boneyard[--this.stock] as number);
      position.draw();
      if (this.isBlocked()) this.end(this.settlement.scoreBlock());
    } else {
      const bonus = bonusForPass(position, this.hands);
      chargeFines(position);
      position.pass();
      const { side } = position.seat(0);
      (position.scores[side] as number) += bonus;
      if (bonus > 0) this.endIfWon(side);
    }
  }

  /** The round cannot end before everyone has had a chained first turn. */
  private makeInFirstTurn(move: PackedMove): void {
    const { position } = this;
    const hand = this.hand(position.turn);
    if (move === PACKED_PASS) position.pass();
    else if (move === PACKED_DRAW) {
      hand.add(this.boneyard[--this.stock] as number);
      position.draw();
    } else {
      hand.remove(move);
      position.play(move);
    }
    if (position.starting !== 0) return;
    if (position.firstOut !== NOBODY) {
      this.settlement.scoreOut(position.firstOut);
      this.end(position.firstOut);
    } else if (this.isBlocked()) this.end(this.settlement.scoreBlock());
  }

  private canDraw(): boolean {
    return this.mostDraws > 0 && this.stock > this.rules.reserve;
  }

  private play(move: PackedMove): void {
    const { position } = this;
    const { side } = position.seat(0);
    const out = position.goesOut();
    const bust = out && position.points(move) < 0;
    const last = out ? this.settlement.lastTile(move) : undefined;
    this.hand(position.turn).remove(move);
    position.play(move);
    if (out) {
      if (!bust) this.settlement.scoreOut(side, last);
      this.end(side);
      return;
    }
    if (position.counts) this.endIfWon(side);
    if (!this.over && this.isBlocked()) this.end(this.settlement.scoreBlock());
  }

  private endIfWon(side: number): void {
    if (this.position.hasWon(side)) this.end(side);
  }

  private isBlocked(): boolean {
    const { open, locked } = this.position.ends;
    for (let seat = 0; seat < this.hands.length; seat++) {
      const hand = this.hand(seat);
      const fitting = (hand.numbers & ~locked) | hand.doubles;
      if ((fitting & open) !== 0 || this.position.wild.anyIn(hand)) return false;
    }
    return open !== 0 && !this.canDraw();
  }

  private end(winner: number): void {
    this.over = true;
    this.winner = winner;
  }
}
