import { range } from '../../base/list.ts';
import type { Award, Block, BlockTie, Effects, LastTile } from '../../engine/index.ts';
import {
  atStake,
  awardFor,
  blockOf,
  blockTieOf,
  effectsOf,
  entered,
  isDouble,
  makeTile,
} from '../../engine/index.ts';
import { NOBODY } from '../search/evaluator.ts';
import type { Hand } from './hand.ts';
import { jointOf, outerOf, type PackedMove } from './packed-move.ts';
import type { Position, Seat } from './position.ts';

/** More than any side's tiles: weights compare by pips, then by tiles. */
const TILES_PER_PIP = 256;

/** Decides and scores the end of a fast round, by the engine's own parts and effects. */
export class Settlement {
  private readonly position: Position;
  private readonly hands: readonly Hand[];
  private readonly outAward: Award;
  private readonly blockAward: Award;
  private readonly block: Block;
  private readonly tie: BlockTie;
  private readonly effects: readonly Effects[];
  private readonly readsLastTile: boolean;

  constructor(position: Position, hands: readonly Hand[]) {
    const { rules } = position;
    this.position = position;
    this.hands = hands;
    this.outAward = awardFor(rules, 'domino');
    this.blockAward = awardFor(rules, 'blocked');
    this.block = blockOf(rules);
    this.tie = blockTieOf(rules);
    this.effects = effectsOf(rules);
    this.readsLastTile = !!this.outAward.readsLastTile || this.effects.some(({ onOut }) => onOut);
  }

  /** For a move that is about to go out. Undefined if the game has no use for it. */
  lastTile(move: PackedMove): LastTile | undefined {
    if (!this.readsLastTile) return undefined;
    const [joint, outer] = [jointOf(move), outerOf(move)];
    const { ends } = this.position;
    const numbers = range(ends.size).map((end) => ends.at(end).number);
    const sole = numbers.every((end) => ends.left(end) === Number(end === joint || end === outer));
    return { tile: makeTile(joint, outer), ends: numbers, sole };
  }

  scoreOut(winner: number, last?: LastTile): void {
    this.score(this.outAward, winner, last);
  }

  /** Returns the side that won. */
  scoreBlock(): number {
    const winner = this.block.hasWinner ? this.lightestSide() : NOBODY;
    this.score(this.blockAward, winner);
    return winner;
  }

  private weigh(seat: number): number {
    if (this.block.judges?.(seat, this.position) === false) return Infinity;
    const tiles = this.tie.byTiles ? (this.position.seats[seat] as Seat).held : 0;
    return (this.hands[seat] as Hand).count * TILES_PER_PIP + tiles;
  }

  private weighSide(side: number): number {
    if (!this.position.rules.teams) return this.weigh(side);
    if (this.block.pools) return this.weigh(side) + this.weigh(side + 2);
    return Math.min(this.weigh(side), this.weigh(side + 2));
  }

  private lightestSide(): number {
    const { position, tie } = this;
    let winner = 0;
    let least = this.weighSide(0);
    for (let side = 1; side < position.scores.length; side++) {
      const weight = this.weighSide(side);
      if (weight <= least) winner = weight < least ? side : NOBODY;
      least = Math.min(least, weight);
    }
    if (winner !== NOBODY || !tie.decide) return winner;
    return (position.seats[tie.decide(position)] as Seat).side;
  }

  private score(award: Award, winner: number, last?: LastTile): void {
    const { scores, seats, rules, ties } = this.position;
    const forLast = last && isDouble(last.tile) ? 2 : 1;
    let ours = 0;
    let theirs = 0;
    for (let seat = 0; seat < seats.length; seat++) {
      const { count, doubles } = this.hands[seat] as Hand;
      if (award.doublings) (scores[seat] as number) += count * (doubles ? 2 : 1) * forLast;
      else if (award.charges) (scores[seat] as number) += count;
      else if ((seats[seat] as Seat).side === winner) ours += count;
      else theirs += count;
    }
    if (winner === NOBODY) return;
    let points = atStake(rules, award.fast(theirs, ours, rules, last), ties);
    points = entered(rules, scores[winner] as number, points);
    if (last) for (const { onOut } of this.effects) points += onOut?.(last) ?? 0;
    if (this.effects.some(({ resets }) => resets?.([...scores], winner))) scores.fill(0);
    else (scores[winner] as number) += points;
  }
}
