import { LRUCache } from 'lru-cache';
import type { Database } from './database.ts';

/** Room for about a thousand tables in play. */
const MAX_CHARS = 8_000_000;
/** A larger document would push out many that are used more often. */
const MAX_DOCUMENT_CHARS = 100_000;
/** What an entry takes beyond its text. */
const ENTRY_CHARS = 200;

/**
 * The same database, with a cache of the documents that this process last read or wrote. Other
 * processes write too, so `read` never answers from it, and a transaction checks what it took.
 */
export function withCache(database: Database): Database {
  const cache = new LRUCache<string, { readonly value: string | null }>({
    maxSize: MAX_CHARS,
    maxEntrySize: MAX_DOCUMENT_CHARS,
    sizeCalculation: ({ value }) => ENTRY_CHARS + (value?.length ?? 0),
  });
  const nameOf = (partition: number, key: string): string => `${partition} ${key}`;
  return {
    ...database,
    cached: (partition, key) => cache.get(nameOf(partition, key))?.value,
    async read(partition, keys) {
      const values = await database.read(partition, keys);
      for (const [at, key] of keys.entries())
        cache.set(nameOf(partition, key), { value: values[at] ?? null });
      return values;
    },
    async write(partition, expected, changes) {
      const documents = changes.filter((change) => 'key' in change);
      const written = await database.write(partition, expected, changes).finally(() => {
        // A write that has failed may have been applied all the same.
        for (const { key } of documents) cache.delete(nameOf(partition, key));
      });
      for (const change of written ? documents : []) {
        const value = change.kind === 'put' ? change.value : null;
        cache.set(nameOf(partition, change.key), { value });
      }
      return written;
    },
  };
}
