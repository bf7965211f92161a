import { LRUCache } from 'lru-cache';
import type { Call } from './api.ts';

interface Window {
  remaining: number;
  readonly resetAt: number;
}

/** Windows last seconds, so only the latest few thousand can still be open. */
const WINDOWS_KEPT = 5000;

/** Discord counts all calls on a token together, and a channel's or server's calls by method and route. */
function bucketOf({ method, route }: Call): string {
  const [, family, id, next = ''] = route.split('/');
  return family === 'channels' || family === 'guilds'
    ? `${method} ${id} ${next}`
    : `${family} ${next}`;
}

/** What Discord's headers have said about its rate limits, so that no call is made only to get a 429. */
export class Buckets {
  readonly #windows = new LRUCache<string, Window>({ max: WINDOWS_KEPT });
  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** Counts a call and gives 0, or gives the milliseconds until there is room for it. */
  take(call: Call): number {
    const window = this.#openWindow(call);
    if (!window) return 0;
    if (window.remaining <= 0) return window.resetAt - this.#now();
    window.remaining--;
    return 0;
  }

  note(call: Call, remaining: number, resetInMs: number): void {
    // The header does not count the calls that are still on their way.
    const counted = this.#openWindow(call)?.remaining ?? remaining;
    this.#windows.set(bucketOf(call), {
      remaining: Math.min(remaining, counted),
      resetAt: this.#now() + resetInMs,
    });
  }

  #openWindow(call: Call): Window | undefined {
    const window = this.#windows.get(bucketOf(call));
    return window && window.resetAt > this.#now() ? window : undefined;
  }
}
