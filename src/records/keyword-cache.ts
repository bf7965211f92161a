import { LRUCache } from 'lru-cache';
import { MINUTE_MS } from '../base/clock.ts';

/** By match id, the text that a search looks in, or null for a match that no search finds. */
export type Keywords = Map<string, string | null>;

/** Long enough to type a search. A player's new name is found after this time at the latest. */
const KEPT_MS = 2 * MINUTE_MS;
const SEARCHES_KEPT = 8;

/** Keeps the texts of a server's matches between keystrokes, so that only those that fit are read again. */
export class KeywordCache {
  // The texts hold names, so they are dropped on time even if nobody searches again.
  readonly #kept = new LRUCache<string, Keywords>({
    max: SEARCHES_KEPT,
    ttl: KEPT_MS,
    ttlAutopurge: true,
  });

  of(scopeId: string, language: string): Keywords {
    const key = `${scopeId}:${language}`;
    const kept = this.#kept.get(key);
    if (kept) return kept;
    const keywords: Keywords = new Map();
    this.#kept.set(key, keywords);
    return keywords;
  }
}
