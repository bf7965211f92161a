import { LRUCache } from 'lru-cache';
import type { Clock } from '../../base/clock.ts';

export const BURST = 120;
const PER_SECOND = 10;

/** A bucket of clicks for each user, which refills far faster than anyone can tap. */
export class ClickLimit {
  readonly #clock: Clock;
  readonly #buckets = new LRUCache<string, { left: number; at: number }>({ max: 20_000 });

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  allows(userId: string): boolean {
    const now = this.#clock.now();
    const { left, at } = this.#buckets.get(userId) ?? { left: BURST, at: now };
    const available = Math.min(BURST, left + ((now - at) / 1000) * PER_SECOND);
    this.#buckets.set(userId, { left: available >= 1 ? available - 1 : available, at: now });
    return available >= 1;
  }
}
