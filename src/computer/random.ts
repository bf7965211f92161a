import type { SeatView } from '../engine/index.ts';

/** A fast seeded generator (mulberry32). It never sees the secret from which deals are drawn. */
export class Random {
  private state = 0;

  constructor(seed: number) {
    this.restart(seed);
  }

  restart(seed: number): void {
    this.state = seed | 0;
  }

  /** From 0 up to, but never, 1. */
  fraction(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 2) / 2 ** 30;
  }

  below(bound: number): number {
    return (this.fraction() * bound) | 0;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }
}

/** A generator seeded from the view alone, so that the same view always gets the same move. */
export function randomFor({ hand, history, number, scores }: SeatView, purpose = ''): Random {
  const text = JSON.stringify([purpose, hand, number, scores, history.length, history.slice(-4)]);
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return new Random(hash);
}

/** With `noise`, a play that is rated this much higher is picked e times as often. */
export const TEMPERATURE = 15;

const GUMBEL = Int32Array.from({ length: 1024 }, (_, index) =>
  Math.round(-TEMPERATURE * Math.log(-Math.log((index + 0.5) / 1024))),
);

/** Gumbel noise: adding it to ratings and taking the best samples their softmax. */
export const noise = (random: Random): number => GUMBEL[random.below(GUMBEL.length)] as number;
