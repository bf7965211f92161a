import { LRUCache } from 'lru-cache';
import { type Clock, HOUR_MS } from '../../base/clock.ts';
import { KeyedQueue } from '../../base/keyed-queue.ts';
import { purgeAt } from './calendar.ts';
import { pastBoards } from './hall.ts';
import { saveSchedule } from './season-end.ts';
import { settleQueue } from './settle.ts';
import type { RecordStore } from './storage.ts';

const REMEMBERED_SCOPES = 10_000;

/**
 * Deletes what has expired. A scope that has the bot is kept; any other is purged `REMOVAL_DAYS`
 * after the bot left it or it was last used.
 */
export class Housekeeping {
  readonly #store: RecordStore;
  readonly #clock: Clock;
  /** The servers that the gateway lists for this process. */
  readonly #withBot = new Set<string>();
  readonly #usedAt = new LRUCache<string, number>({ max: REMEMBERED_SCOPES });
  /** Keeps a join, a use and a removal in the order in which they happened. */
  readonly #writes = new KeyedQueue();

  constructor(store: RecordStore, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
  }

  serverJoined(scopeId: string): Promise<void> {
    this.#withBot.add(scopeId);
    return this.#savePresence(scopeId);
  }

  serverLeft(scopeId: string): Promise<void> {
    this.#withBot.delete(scopeId);
    return this.#savePresence(scopeId);
  }

  /** For every interaction. It reaches the store at most once an hour for each scope. */
  async scopeUsed(scopeId: string): Promise<void> {
    const now = this.#clock.now();
    if (now < (this.#usedAt.get(scopeId) ?? -Infinity) + HOUR_MS) return;
    this.#usedAt.set(scopeId, now);
    await this.#savePresence(scopeId, now).catch((error: unknown) => {
      this.#usedAt.delete(scopeId);
      throw error;
    });
  }

  /**
   * For a shard's login, to catch up with joins and removals. `serves` picks the shard's scopes;
   * `listed` must include servers that are merely unavailable.
   */
  async reconcile(serves: (scopeId: string) => boolean, listed: Iterable<string>): Promise<void> {
    for (const scopeId of this.#withBot) if (serves(scopeId)) this.#withBot.delete(scopeId);
    const joined = new Set(listed);
    for (const scopeId of joined) this.#withBot.add(scopeId);
    const left: string[] = [];
    for await (const scopeId of this.#store.serversWithBot())
      if (!joined.delete(scopeId) && serves(scopeId)) left.push(scopeId);
    for (const scopeId of [...joined, ...left]) await this.#savePresence(scopeId);
  }

  /** The `EXPIRE_DATA` job. It deletes a bounded amount, and is due again if some is left. */
  async expire(scopeId: string): Promise<void> {
    const store = this.#store;
    const now = this.#clock.now();
    await settleQueue(store, scopeId);
    const isPurging = await store.open(scopeId, async (tx) => {
      const server = await tx.server();
      if (server.purging || now < purgeAt(server)) return server.purging;
      // After a login this job can run before `reconcile` has stored that the bot is back.
      const purging = !this.#withBot.has(scopeId);
      if (purging) saveSchedule(tx, { ...server, purging, monthly: undefined });
      else tx.saveServer({ ...server, removedAt: null });
      return purging;
    });
    if (isPurging) await store.purge(scopeId);
    else
      await store.expire(scopeId, now, () =>
        store.open(scopeId, (tx) => pastBoards(store, tx, scopeId, now)),
      );
    await store.planExpiry(scopeId);
  }

  /** A purge that has begun is finished first, so that a scope never starts on half its records. */
  #savePresence(scopeId: string, usedAt = 0): Promise<void> {
    const trySave = (): Promise<boolean> =>
      this.#store.open(scopeId, async (tx) => {
        const server = await tx.server();
        if (server.purging) return false;
        const since = Math.max(server.removedAt ?? this.#clock.now(), usedAt);
        tx.saveServer({ ...server, removedAt: this.#withBot.has(scopeId) ? null : since });
        return true;
      });
    return this.#writes.add(scopeId, async () => {
      while (!(await trySave())) await this.#store.purge(scopeId);
    });
  }
}
