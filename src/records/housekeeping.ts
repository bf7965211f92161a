import { LRUCache } from 'lru-cache';
import { type Clock, HOUR_MS } from '../base/clock.ts';
import { KeyedQueue } from '../base/keyed-queue.ts';
import { ALL_PARTITIONS } from '../base/scope.ts';
import type { Database } from '../platform/store/index.ts';
import { markIfAway } from './changes/away.ts';
import type { RecordListener } from './listener.ts';
import { historyCutoff, purgeAt } from './model/calendar.ts';
import { pastBoards } from './past-boards.ts';
import type { Results } from './results.ts';
import { expireMatches, expirePrefixes, planExpiry, purge } from './store/expiry.ts';
import { SERVERS } from './store/keys.ts';
import { RecordTransaction } from './store/transaction.ts';

const REMEMBERED_SCOPES = 10_000;

async function* serversWithBot(database: Database): AsyncIterable<string> {
  for (const partition of ALL_PARTITIONS) {
    for await (const item of database.scan(partition, SERVERS)) {
      if (item.kind === 'rank') yield item.member;
    }
  }
}

/**
 * Deletes what has expired. A scope that has the bot is kept; any other is purged `REMOVAL_DAYS`
 * after the bot left it or it was last used.
 */
export class Housekeeping {
  readonly #database: Database;
  readonly #results: Results;
  readonly #listeners: readonly RecordListener[];
  readonly #clock: Clock;
  /** The servers that the gateway lists for this process. */
  readonly #withBot = new Set<string>();
  readonly #usedAt = new LRUCache<string, number>({ max: REMEMBERED_SCOPES });
  /** Keeps a join, a use and a removal in the order in which they happened. */
  readonly #writes = new KeyedQueue();

  constructor(
    database: Database,
    clock: Clock,
    results: Results,
    listeners: readonly RecordListener[],
  ) {
    this.#database = database;
    this.#results = results;
    this.#listeners = listeners;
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
   * `listed` must include servers that are merely unavailable. Returns those that have joined.
   */
  async reconcile(
    serves: (scopeId: string) => boolean,
    listed: Iterable<string>,
  ): Promise<ReadonlySet<string>> {
    for (const scopeId of this.#withBot) if (serves(scopeId)) this.#withBot.delete(scopeId);
    const joined = new Set(listed);
    for (const scopeId of joined) this.#withBot.add(scopeId);
    const left: string[] = [];
    for await (const scopeId of serversWithBot(this.#database))
      if (!joined.delete(scopeId) && serves(scopeId)) left.push(scopeId);
    for (const scopeId of [...joined, ...left]) await this.#savePresence(scopeId);
    return joined;
  }

  /** The `EXPIRE_DATA` job. It deletes a bounded amount, and is due again if some is left. */
  async expire(scopeId: string): Promise<void> {
    const database = this.#database;
    const now = this.#clock.now();
    await this.#results.settle(scopeId);
    if (await RecordTransaction.run(database, scopeId, (tx) => this.#beginPurgeIfDue(tx, now))) {
      await purge(database, scopeId);
    } else {
      await expireMatches(database, scopeId, now, (alias) =>
        RecordTransaction.run(database, scopeId, (tx) => markIfAway(tx, alias, historyCutoff(now))),
      );
      await expirePrefixes(database, scopeId, now, () =>
        RecordTransaction.run(database, scopeId, (tx) => pastBoards(tx, now)),
      );
    }
    await planExpiry(database, scopeId);
  }

  /** Whether the scope is now being purged. */
  async #beginPurgeIfDue(tx: RecordTransaction, now: number): Promise<boolean> {
    const server = await tx.server();
    if (server.purging || now < purgeAt(server)) return server.purging;
    // After a login this job can run before `reconcile` has stored that the bot is back.
    const purging = !this.#withBot.has(tx.scopeId);
    await tx.saveServer(purging ? { ...server, purging } : { ...server, removedAt: null });
    if (purging) for (const listener of this.#listeners) await listener.beforePurge(tx);
    return purging;
  }

  /** A purge that has begun is finished first, so that a scope never starts on half its records. */
  #savePresence(scopeId: string, usedAt = 0): Promise<void> {
    const trySave = (): Promise<boolean> =>
      RecordTransaction.run(this.#database, scopeId, async (tx) => {
        const server = await tx.server();
        if (server.purging) return false;
        const since = Math.max(server.removedAt ?? this.#clock.now(), usedAt);
        await tx.saveServer({ ...server, removedAt: this.#withBot.has(scopeId) ? null : since });
        return true;
      });
    return this.#writes.add(scopeId, async () => {
      while (!(await trySave())) await purge(this.#database, scopeId);
    });
  }
}
