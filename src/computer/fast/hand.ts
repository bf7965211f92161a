import type { Rules } from '../../engine/index.ts';
import { mix } from './hash.ts';
import { countOf, has, jointOf, outerOf, type PackedMove } from './packed-move.ts';

const SIZE_SHIFT = 20;
const ONE_TILE = 1 << SIZE_SHIFT;

/** A hand, filed by number, so that the tiles that fit an end are found without looking. */
export class Hand {
  /** The numbers that it holds. */
  numbers = 0;
  /** The numbers whose doubles it holds. */
  doubles = 0;
  /** What it counts if the round ends now. */
  count = 0;
  /** By number: a mask of the other halves of its tiles, and above that how many there are. */
  private readonly suits: Int32Array;
  private readonly doubleBlank: number;

  constructor(rules: Rules, tiles: readonly PackedMove[] = []) {
    // An end can need the number above the set's highest, which no tile shows.
    this.suits = new Int32Array(rules.set + 2);
    this.doubleBlank = rules.doubleBlank;
    for (const tile of tiles) this.add(tile);
  }

  /** The other halves of the tiles that show a number. */
  suit(number: number): number {
    return (this.suits[number] as number) & (ONE_TILE - 1);
  }

  /** How many tiles show a number. */
  length(number: number): number {
    return (this.suits[number] as number) >> SIZE_SHIFT;
  }

  holds(tile: PackedMove): boolean {
    return has(this.suit(jointOf(tile)), outerOf(tile)) === 1;
  }

  add(tile: PackedMove): void {
    const a = jointOf(tile);
    const b = outerOf(tile);
    (this.suits[a] as number) += ONE_TILE + (1 << b);
    if (a !== b) (this.suits[b] as number) += ONE_TILE + (1 << a);
    else this.doubles |= 1 << a;
    this.numbers |= (1 << a) | (1 << b);
    this.count += countOf(tile, this.doubleBlank);
  }

  remove(tile: PackedMove): void {
    const a = jointOf(tile);
    const b = outerOf(tile);
    (this.suits[a] as number) -= ONE_TILE + (1 << b);
    if (a !== b) (this.suits[b] as number) -= ONE_TILE + (1 << a);
    else this.doubles &= ~(1 << a);
    if (this.suits[a] === 0) this.numbers &= ~(1 << a);
    if (this.suits[b] === 0) this.numbers &= ~(1 << b);
    this.count -= countOf(tile, this.doubleBlank);
  }

  /** Adds its tiles to a hash. */
  hash(hash: number): number {
    let mixed = hash;
    for (let number = 0; number < this.suits.length; number++)
      mixed = mix(mixed, this.suits[number] as number);
    return mixed;
  }

  copy(from: Hand): void {
    for (let number = 0; number < this.suits.length; number++) {
      this.suits[number] = from.suits[number] as number;
    }
    this.numbers = from.numbers;
    this.doubles = from.doubles;
    this.count = from.count;
  }
}
