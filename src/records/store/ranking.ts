import { setImmediate } from 'node:timers/promises';
import { partitionOf } from '../../base/scope.ts';
import type { Database, RangeOptions } from '../../platform/store/index.ts';
import { SEARCH_DEPTH } from '../model/types.ts';

const BATCH = 100;
const DESCENDING = { descending: true };

/** Reads an index in order of score, highest first. No transaction guards these reads. */
export class Ranking {
  readonly #database: Database;
  readonly #partition: number;
  readonly #index: string;

  constructor(database: Database, scopeId: string, index: string) {
    this.#database = database;
    this.#partition = partitionOf(scopeId);
    this.#index = index;
  }

  count(): Promise<number> {
    return this.#database.count(this.#partition, this.#index);
  }

  async countAbove(score: number): Promise<number> {
    const [next] = await this.#members({ max: score, limit: 1 });
    if (next === undefined) return this.count();
    const above = await this.#database.rank(this.#partition, this.#index, next, DESCENDING);
    // Retry if that member was removed between the two reads.
    return above ?? this.countAbove(score);
  }

  slice(offset: number, limit: number): Promise<string[]> {
    return this.#members({ offset, limit });
  }

  /** The first `SEARCH_DEPTH` members, in batches, with other work let in between. */
  async *batches(): AsyncGenerator<string[]> {
    for (let offset = 0; offset < SEARCH_DEPTH; offset += BATCH) {
      const members = await this.slice(offset, BATCH);
      yield members;
      if (members.length < BATCH) return;
      await setImmediate();
    }
  }

  async #members(options: RangeOptions): Promise<string[]> {
    const entries = await this.#database.range(this.#partition, this.#index, {
      ...DESCENDING,
      ...options,
    });
    return entries.map(({ member }) => member);
  }
}
