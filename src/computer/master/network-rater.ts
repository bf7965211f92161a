import type { Rules } from '../../engine/index.ts';
import type { Hand } from '../fast/hand.ts';
import type { PackedMove } from '../fast/packed-move.ts';
import type { Position } from '../fast/position.ts';
import type { Rater } from '../fast/rater.ts';
import { TEMPERATURE } from '../random.ts';
import { Features } from './features.ts';
import type { Kernel } from './kernel.ts';

/** How a seat is taken to choose. */
export interface Habit {
  /** From 0, for playing only to win the round, to 1, for playing only for points. */
  readonly forPoints: number;
  /** A play with this much more chance of winning is chosen e times as often. */
  readonly temperature: number;
}

/**
 * From 0 to 1 over a round. A network's errors grow in step with it, because late in a round the
 * best play turns on single tiles, which a search or a person can work out.
 */
export function lateness({ laid, seats }: Position): number {
  let tiles = laid;
  for (const { held } of seats) tiles += held;
  return (laid / tiles) ** 2;
}

/** What lateness adds to a temperature, fitted to the moves of `hard` and `master`. */
const LATE_TEMPERATURE = 0.12;

/** Rates plays by a network. The kernel keeps the habits, so it serves only its latest rater. */
export class NetworkRater implements Rater {
  readonly features: Features;
  private readonly kernel: Kernel;
  private readonly scales: Float64Array;

  /** `habits`: by seat. */
  constructor(kernel: Kernel, rules: Rules, habits: readonly Habit[]) {
    this.kernel = kernel;
    this.features = new Features(rules, kernel);
    this.scales = Float64Array.from(habits, ({ temperature }) => TEMPERATURE / temperature);
    for (const [seat, { forPoints }] of habits.entries()) kernel.aim(seat, forPoints);
  }

  prepare(position: Position, hand: Hand): number {
    this.kernel.prepare(this.features.turn(position, hand));
    return 1;
  }

  /** Only differences within a turn mean anything. Winning the round for certain is worth about 1. */
  value(position: Position, hand: Hand, move: PackedMove): number {
    return this.kernel.valuePlay(this.features.play(position, hand, move), position.turn);
  }

  rate(position: Position, hand: Hand, move: PackedMove): number {
    return (this.value(position, hand, move) * (this.scales[position.turn] as number)) | 0;
  }

  reliability(position: Position): number {
    const temperature = TEMPERATURE / (this.scales[position.turn] as number);
    return temperature / (temperature + LATE_TEMPERATURE * lateness(position));
  }
}
