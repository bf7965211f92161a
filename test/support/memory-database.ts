import {
  assertStorable,
  type Change,
  type Database,
  type Entry,
  type Expected,
  type Finding,
  type Item,
  type Order,
  type RangeOptions,
} from '../../src/platform/store/database.ts';

interface Partition {
  documents: Map<string, string>;
  indexes: Map<string, Map<string, number>>;
}

/** A Database with no I/O and no timers. It outlives `close`, as a real one outlives a restart. */
export class MemoryDatabase implements Database {
  readonly #partitions = new Map<number, Partition>();

  async read(partition: number, keys: readonly string[]): Promise<(string | null)[]> {
    const { documents } = this.#partition(partition);
    return keys.map((key) => documents.get(key) ?? null);
  }

  async write(partition: number, expected: Expected, changes: readonly Change[]): Promise<boolean> {
    assertStorable(changes);
    const stored = this.#partition(partition);
    for (const [key, value] of expected) {
      if ((stored.documents.get(key) ?? null) !== value) return false;
    }
    for (const change of changes) apply(stored, change);
    return true;
  }

  async range(partition: number, index: string, options: RangeOptions): Promise<Entry[]> {
    const { offset = 0, limit, max = Infinity } = options;
    return this.#sorted(partition, index, options)
      .filter(({ score }) => score <= max)
      .slice(offset, offset + limit);
  }

  async rank(partition: number, index: string, member: string, order: Order = {}) {
    const at = this.#sorted(partition, index, order).findIndex((entry) => entry.member === member);
    return at < 0 ? null : at;
  }

  async count(partition: number, index: string): Promise<number> {
    return this.#partition(partition).indexes.get(index)?.size ?? 0;
  }

  async *scan(partition: number, prefix: string): AsyncIterable<Item> {
    const { documents, indexes } = this.#partition(partition);
    const items: Item[] = [];
    for (const [key, value] of documents) {
      if (key.startsWith(prefix)) items.push({ kind: 'put', key, value });
    }
    for (const [index, scores] of indexes) {
      if (!index.startsWith(prefix)) continue;
      for (const [member, score] of scores) items.push({ kind: 'rank', index, member, score });
    }
    yield* items;
  }

  snapshot(partition: number): AsyncIterable<Change> {
    return this.scan(partition, '');
  }

  async diagnose(): Promise<Finding[]> {
    return [];
  }

  async close(): Promise<void> {}

  #partition(partition: number): Partition {
    const stored = this.#partitions.get(partition) ?? { documents: new Map(), indexes: new Map() };
    this.#partitions.set(partition, stored);
    return stored;
  }

  #sorted(partition: number, index: string, { descending }: Order): Entry[] {
    const entries = [...(this.#partition(partition).indexes.get(index) ?? [])]
      .map(([member, score]) => ({ member, score }))
      .sort((a, b) => a.score - b.score || Buffer.from(a.member).compare(Buffer.from(b.member)));
    return descending ? entries.reverse() : entries;
  }
}

function apply({ documents, indexes }: Partition, change: Change): void {
  switch (change.kind) {
    case 'put':
      documents.set(change.key, change.value);
      break;
    case 'delete':
      documents.delete(change.key);
      break;
    case 'rank': {
      const scores = indexes.get(change.index) ?? new Map();
      // Adding 0 turns -0 into 0, as the real stores do.
      indexes.set(change.index, scores.set(change.member, change.score + 0));
      break;
    }
    case 'unrank':
      indexes.get(change.index)?.delete(change.member);
      break;
    case 'drop':
      indexes.delete(change.index);
  }
}
