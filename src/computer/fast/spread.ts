import type { Rules } from '../../engine/rules.ts';
import { endOf, has, jointOf, outerOf, type Step } from './step.ts';
import { doubleTip, plainTip, type Tip } from './tips.ts';

/** The tiles on the table, reduced to what matters for play. With trains, tip N is seat N's. */
export class Spread {
  readonly trains: boolean;
  size = 0;
  /** The numbers at the ends, and those of them with room for a second tile. */
  open = 0;
  roomy = 0;
  /** The numbers of the doubles that must be served first. */
  due = 0;
  sum = 0;
  private readonly tips: Tip[] = [];
  /** By number: how many of its tiles are not on the table. */
  private readonly unplayed: Int32Array;
  private readonly binding: boolean;
  private readonly spinsOnce: boolean;
  private spins: boolean;

  constructor({ set, branching }: Rules) {
    this.trains = branching === 'trains';
    this.binding = this.trains || branching === 'feet';
    this.spinsOnce = branching === 'first-double';
    this.spins = branching !== 'none' && !this.trains;
    this.unplayed = new Int32Array(set + 1).fill(set + 1);
  }

  tip(index: number): Tip {
    return this.tips[index] as Tip;
  }

  left(number: number): number {
    return this.unplayed[number] as number;
  }

  startTrains(centre: number, trains: number): void {
    while (this.size < trains) this.tips[this.size++] = plainTip(centre);
    (this.unplayed[centre] as number)--;
    this.survey();
  }

  lay(step: Step): void {
    const joint = jointOf(step);
    const outer = outerOf(step);
    const double = joint === outer;
    const whole = double ? doubleTip(outer, this.spins) : plainTip(outer);
    if (this.size === 0) {
      this.tips[this.size++] = whole;
      if (!double) this.tips[this.size++] = plainTip(joint);
    } else {
      const { rest } = this.tip(endOf(step));
      if (rest) this.tips[this.size++] = rest;
      this.tips[endOf(step)] = whole.rest ?? whole;
    }
    (this.unplayed[joint] as number)--;
    if (!double) (this.unplayed[outer] as number)--;
    else if (this.spinsOnce) this.spins = false;
    this.survey();
  }

  /** The sum of the ends if a step were made. */
  sumAfter(step: Step): number {
    const joint = jointOf(step);
    const outer = outerOf(step);
    if (this.size === 0) return joint + outer;
    const { weight, rest } = this.tip(endOf(step));
    return this.sum - weight + (rest?.weight ?? 0) + (joint === outer ? 2 * outer : outer);
  }

  /** The numbers at the ends if a step were made. */
  openAfter(step: Step): number {
    const joint = jointOf(step);
    const stays = this.size === 0 || has(this.roomy, joint);
    return (stays ? this.open | (1 << joint) : this.open & ~(1 << joint)) | (1 << outerOf(step));
  }

  copy(from: Spread): void {
    for (let index = 0; index < from.size; index++) this.tips[index] = from.tip(index);
    for (let number = 0; number < this.unplayed.length; number++) {
      this.unplayed[number] = from.left(number);
    }
    this.size = from.size;
    this.open = from.open;
    this.roomy = from.roomy;
    this.due = from.due;
    this.sum = from.sum;
    this.spins = from.spins;
  }

  private survey(): void {
    let open = 0;
    let roomy = 0;
    let due = 0;
    let sum = 0;
    for (let index = 0; index < this.size; index++) {
      const { number, double, room, weight } = this.tip(index);
      const bit = 1 << number;
      roomy |= room > 1 ? bit : open & bit;
      open |= bit;
      sum += weight;
      if (double && this.binding && this.left(number) >= room) due |= bit;
    }
    this.open = open;
    this.roomy = roomy;
    this.due = due;
    this.sum = sum;
  }
}
