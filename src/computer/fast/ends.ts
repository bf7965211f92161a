import { layoutOf, matchingOf, type Rules } from '../../engine/index.ts';
import { Hand } from './hand.ts';
import { doubleEnd, type OpenEnd, plainEnd } from './open-end.ts';
import { endOf, has, jointOf, outerOf, type PackedMove, packPlay } from './packed-move.ts';

/**
 * The tiles on the table, reduced to what matters for play. An end goes by the number that it
 * needs. With trains, end N is seat N's.
 */
export class Ends {
  readonly trains: boolean;
  size = 0;
  /** The numbers at the ends, and those of them with room for a second tile. */
  open = 0;
  roomy = 0;
  /** The numbers of the doubles that must be served first. */
  due = 0;
  /** The numbers that take nothing but their double for now. */
  locked: number;
  sum = 0;
  /** The tiles that are not on the table. */
  readonly unplayed: Hand;
  private readonly items: OpenEnd[] = [];
  private readonly needed: Int32Array;
  private readonly binding: boolean;
  /** How many more doubles will branch. */
  private spinners: number;
  /** Tiles to go until the lead is served, where only the lead falls due. */
  private filling: number;

  constructor(rules: Rules) {
    const { set } = rules;
    const { hasTrains = false, fast } = layoutOf(rules);
    this.trains = hasTrains;
    this.binding = fast.binding;
    this.spinners = Math.min(fast.spinners, set + 1);
    this.unplayed = new Hand(rules);
    for (let high = rules.withoutBlank ? 1 : 0; high <= set; high++)
      for (let low = 0; low <= high; low++) this.unplayed.add(packPlay(0, high, low));
    this.filling = fast.leadTakes ? fast.leadTakes + 1 : 0;
    const { needs, isLocked } = matchingOf(rules);
    this.locked = isLocked ? (1 << (set + 1)) - 1 : 0;
    this.needed = Int32Array.from({ length: set + 1 }, (_, number) => needs({ number }));
  }

  at(index: number): OpenEnd {
    return this.items[index] as OpenEnd;
  }

  left(number: number): number {
    return this.unplayed.length(number);
  }

  /** The number that is needed at a move's outer half. */
  openedBy(move: PackedMove): number {
    return this.needed[outerOf(move)] as number;
  }

  /** The number of the end that a move takes. A lead opens this one too. */
  takenBy(move: PackedMove): number {
    return this.size === 0 ? (this.needed[jointOf(move)] as number) : this.at(endOf(move)).number;
  }

  startTrains(centre: number, trains: number): void {
    while (this.size < trains) this.items[this.size++] = plainEnd(centre);
    this.unplayed.remove(packPlay(0, centre, centre));
    this.summarise();
  }

  lay(move: PackedMove): void {
    const joint = jointOf(move);
    const outer = outerOf(move);
    const double = joint === outer;
    const opened = this.openedBy(move);
    const taken = this.takenBy(move);
    const whole = double ? doubleEnd(opened, this.spinners > 0) : plainEnd(opened);
    if (this.size === 0) {
      this.items[this.size++] = whole;
      if (!double) this.items[this.size++] = plainEnd(taken);
    } else {
      const { rest } = this.at(endOf(move));
      if (rest) this.items[this.size++] = rest;
      this.items[endOf(move)] = whole.rest ?? whole;
    }
    this.unplayed.remove(move);
    if (double) {
      this.spinners--;
      this.locked &= ~(1 << joint);
    }
    this.filling--;
    this.summarise();
  }

  /** The sum of the ends if a move were made. */
  sumAfter(move: PackedMove): number {
    const joint = jointOf(move);
    const outer = outerOf(move);
    if (this.size === 0) return joint + outer;
    const { weight, rest } = this.at(endOf(move));
    return this.sum - weight + (rest?.weight ?? 0) + (joint === outer ? 2 * outer : outer);
  }

  /** How many halves would show one number at the two ends of a line, or 0 if the ends would differ. */
  alikeAfter(move: PackedMove): number {
    const double = jointOf(move) === outerOf(move);
    if (this.size === 0) return double ? 2 : 0;
    const other = this.at(this.size === 1 ? 0 : 1 - endOf(move));
    if (other.number !== outerOf(move)) return 0;
    return double || other.double ? 3 : 2;
  }

  /** The numbers at the ends if a move were made. */
  openAfter(move: PackedMove): number {
    const taken = this.takenBy(move);
    const stays = this.size === 0 || has(this.roomy, taken);
    return (
      (stays ? this.open | (1 << taken) : this.open & ~(1 << taken)) | (1 << this.openedBy(move))
    );
  }

  copy(from: Ends): void {
    for (let index = 0; index < from.size; index++) this.items[index] = from.at(index);
    this.unplayed.copy(from.unplayed);
    this.size = from.size;
    this.open = from.open;
    this.roomy = from.roomy;
    this.due = from.due;
    this.sum = from.sum;
    this.spinners = from.spinners;
    this.locked = from.locked;
    this.filling = from.filling;
  }

  private summarise(): void {
    let open = 0;
    let roomy = 0;
    let due = 0;
    let sum = 0;
    for (let index = 0; index < this.size; index++) {
      const { number, double, room, weight } = this.at(index);
      const bit = 1 << number;
      roomy |= room > 1 ? bit : open & bit;
      open |= bit;
      sum += weight;
      if (double && (this.filling > 0 || (this.binding && this.left(number) >= room))) due |= bit;
    }
    this.open = open;
    this.roomy = roomy;
    this.due = due;
    this.sum = sum;
  }
}
