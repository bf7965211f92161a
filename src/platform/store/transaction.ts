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
 *
 * The first run reads from the cache where it can. What it returns or throws counts only once the
 * store has confirmed those documents.
 */
export async function transact<Result>(
  database: Database,
  partition: number,
  work: (tx: Transaction) => Promise<Result> | Result,
): Promise<Result> {
  for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
    const { tx, commit, isCurrent } = begin(database, partition, { usesCache: attempts === 0 });
    let result: Result;
    try {
      result = await work(tx);
    } catch (error) {
      if (error instanceof StoreUnavailable || (await isCurrent())) throw error;
      continue;
    }
    if (await commit()) return result;
  }
  throw new StoreUnavailable(`The store is busy: a write met ${MAX_ATTEMPTS} conflicts in a row.`);
}

/** A transaction on one scope's data. */
export const inScope = <Result>(
  database: Database,
  scopeId: string,
  work: (tx: Transaction) => Promise<Result> | Result,
): Promise<Result> => transact(database, partitionOf(scopeId), work);

function begin(database: Database, partition: number, { usesCache }: { usesCache: boolean }) {
  const seen = new Map<string, string | null>();
  const fromCache: string[] = [];
  const written = new Map<string, string | null>();
  const indexChanges: Change[] = [];

  const tx: Transaction = {
    get: async (key) => (await tx.getMany([key]))[0] ?? null,
    async getMany(keys) {
      const unknown = keys.filter(
        (key) => !written.has(key) && !seen.has(key) && !takeFromCache(key),
      );
      const values = unknown.length > 0 ? await database.read(partition, unknown) : [];
      // Of two overlapping reads the first counts, since the caller may have acted on it.
      for (const [at, key] of unknown.entries())
        if (!seen.has(key)) seen.set(key, values[at] ?? null);
      return keys.map((key) => (written.has(key) ? written : seen).get(key) ?? null);
    },
    put: (key, value) => void written.set(key, value),
    delete: (key) => void written.set(key, null),
    rank: (index, member, score) => void indexChanges.push({ kind: 'rank', index, member, score }),
    unrank: (index, member) => void indexChanges.push({ kind: 'unrank', index, member }),
    drop: (index) => void indexChanges.push({ kind: 'drop', index }),
    report: (error) => database.report?.(error),
  };

  function takeFromCache(key: string): boolean {
    const value = usesCache ? database.cached?.(partition, key) : undefined;
    if (value === undefined) return false;
    seen.set(key, value);
    fromCache.push(key);
    return true;
  }

  /** Whether the store still holds what was taken from the cache. */
  async function isCurrent(): Promise<boolean> {
    const values = fromCache.length > 0 ? await database.read(partition, fromCache) : [];
    return fromCache.every((key, at) => values[at] === seen.get(key));
  }

  async function commit(): Promise<boolean> {
    const changes = [...indexChanges];
    for (const [key, value] of written) {
      if (value === seen.get(key)) continue;
      changes.push(value === null ? { kind: 'delete', key } : { kind: 'put', key, value });
    }
    return changes.length === 0 ? isCurrent() : database.write(partition, seen, changes);
  }

  return { tx, commit, isCurrent };
}
