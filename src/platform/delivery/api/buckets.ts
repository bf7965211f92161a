import { LRUCache } from 'lru-cache';
import type { Call } from './api.ts';

interface Window {
  remaining: number;
  readonly resetAt: number;
}

/** Windows last seconds, so only the latest few thousand can still be open. */
const WINDOWS_KEPT = 5000;

/** Discord counts all calls on a token together, and a channel's or server's calls by method and route. */
export function bucketOf({ method, route }: Call): string {
  const [, family, id, next = ''] = route.split('/');
  return family === 'channels' || family === 'guilds'
    ? `${method} ${id} ${next}`
    : `${family} ${next}`;
}

/** What Discord's headers have said about each route's rate limit, so that no call is made only to get a 429. */
export class Buckets {
  readonly #windows = new LRUCache<string, Window>({ max: WINDOWS_KEPT });
  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** Counts a call and gives 0, or gives the milliseconds until there is room for it. */
  take(call: Call): number {
    const windows = [call.by, bucketOf(call)].flatMap((key) => this.#openWindow(key) ?? []);
    const full = windows.find(({ remaining }) => remaining <= 0);
    if (full) return Math.max(1, full.resetAt - this.#now());
    for (const window of windows) window.remaining--;
    return 0;
  }

  note(call: Call, remaining: number, resetInMs: number): void {
    // The header does not count the calls that are still on their way.
    const counted = this.#openWindow(bucketOf(call))?.remaining ?? remaining;
    this.#open(bucketOf(call), Math.min(remaining, counted), resetInMs);
  }

  /** Holds back every call on an interaction's token, which Discord then limits by address. */
  noteLimitOnTokens(resetInMs: number): void {
    this.#open('token', 0, resetInMs);
  }

  #open(key: string, remaining: number, resetInMs: number): void {
    this.#windows.set(key, { remaining, resetAt: this.#now() + resetInMs });
  }

  #openWindow(key: string): Window | undefined {
    const window = this.#windows.get(key);
    return window && window.resetAt > this.#now() ? window : undefined;
  }
}
