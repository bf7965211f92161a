import { partitionOf } from '../../base/scope.ts';
import { StoreUnavailable } from '../../base/store-unavailable.ts';
import type { Change, Database } from './database.ts';

/** Each conflict means that another writer won, so this many can race and all get through. */
export const MAX_ATTEMPTS = 50;

export interface Transaction extends Pick<Database, 'report'> {
  /** Sees this transaction's own writes. The commit fails if the document changes meanwhile. */
  get(key: string): Promise<string | null>;
  getMany(keys: readonly string[]): Promise<(string | null)[]>;
  put(key: string, value: string): void;
  delete(key: string): void;
  /** Adds the member to the index, or moves it. */
  rank(index: string, member: string, score: number): void;
  unrank(index: string, member: string): void;
  drop(index: string): void;
}

/**
 * Runs `work` and commits its changes at once, provided that nothing it read has changed.
 * Otherwise it runs again, so it must do nothing but read and change the transaction. It may also
 * run again after its own commit, if the reply was lost: it must recognise work already done.
 */
export async function transact<Result>(
  database: Database,
  partition: number,
  work: (tx: Transaction) => Promise<Result> | Result,
): Promise<Result> {
  for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
    const attempt = new Attempt(database, partition);
    const result = await work(attempt);
    if (await attempt.commit()) return result;
  }
  throw new StoreUnavailable(`The store is busy: a write met ${MAX_ATTEMPTS} conflicts in a row.`);
}

/** A transaction on one scope's data. */
export const inScope = <Result>(
  database: Database,
  scopeId: string,
  work: (tx: Transaction) => Promise<Result> | Result,
): Promise<Result> => transact(database, partitionOf(scopeId), work);

class Attempt implements Transaction {
  readonly #database: Database;
  readonly #partition: number;
  readonly #seen = new Map<string, string | null>();
  readonly #written = new Map<string, string | null>();
  readonly #indexChanges: Change[] = [];

  constructor(database: Database, partition: number) {
    this.#database = database;
    this.#partition = partition;
  }

  async get(key: string): Promise<string | null> {
    const [value = null] = await this.getMany([key]);
    return value;
  }

  async getMany(keys: readonly string[]): Promise<(string | null)[]> {
    const unknown = keys.filter((key) => !this.#written.has(key) && !this.#seen.has(key));
    const values = unknown.length > 0 ? await this.#database.read(this.#partition, unknown) : [];
    unknown.forEach((key, at) => {
      // Of two overlapping reads the first counts, since the caller may have acted on it.
      if (!this.#seen.has(key)) this.#seen.set(key, values[at] ?? null);
    });
    return keys.map(
      (key) => (this.#written.has(key) ? this.#written : this.#seen).get(key) ?? null,
    );
  }

  put(key: string, value: string): void {
    this.#written.set(key, value);
  }

  delete(key: string): void {
    this.#written.set(key, null);
  }

  rank(index: string, member: string, score: number): void {
    this.#indexChanges.push({ kind: 'rank', index, member, score });
  }

  unrank(index: string, member: string): void {
    this.#indexChanges.push({ kind: 'unrank', index, member });
  }

  drop(index: string): void {
    this.#indexChanges.push({ kind: 'drop', index });
  }

  report(error: Error): void {
    this.#database.report?.(error);
  }

  async commit(): Promise<boolean> {
    const changes = [...this.#indexChanges];
    for (const [key, value] of this.#written) {
      if (value === this.#seen.get(key)) continue;
      changes.push(value === null ? { kind: 'delete', key } : { kind: 'put', key, value });
    }
    return changes.length === 0 || this.#database.write(this.#partition, this.#seen, changes);
  }
}
