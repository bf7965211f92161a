import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { open, type RootDatabase, type Database as Tree } from 'lmdb';
import {
  assertStorable,
  type Change,
  type Database,
  type Entry,
  type Expected,
  type Finding,
  type Item,
  isName,
  type Order,
  type RangeOptions,
} from '../database.ts';
import { embeddedFailure } from './failure.ts';
import {
  documentKey,
  memberKey,
  parseDocumentKey,
  parseMemberKey,
  parsePlaceKey,
  placeKey,
  placeSpan,
  prefixSpan,
} from './keys.ts';

/** The store in DATA_DIR, on LMDB. Several processes on one machine may have it open. */
export class EmbeddedDatabase implements Database {
  readonly #folder: string;
  readonly #root: RootDatabase;
  readonly #documents: Tree<string, Buffer>;
  /** Each index is kept twice: here by member, and in `#places` by score. */
  readonly #scores: Tree<number, Buffer>;
  readonly #places: Tree<string, Buffer>;

  constructor(folder: string) {
    this.#folder = resolve(folder);
    try {
      // Only its owner may look inside: it holds the hands and secrets of live matches.
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      this.#root = open({
        path: this.#folder,
        // Otherwise a folder with a dot in its name is taken for a file.
        noSubdir: false,
        // A commit resolves only once it is on the disk.
        overlappingSync: false,
        // The automatic batch has a promise of its own, which nobody can catch when a commit fails.
        eventTurnBatching: false,
      });
      const keyEncoding = 'binary';
      this.#documents = this.#root.openDB('documents', { keyEncoding, encoding: 'string' });
      this.#scores = this.#root.openDB('scores', { keyEncoding, encoding: 'json' });
      this.#places = this.#root.openDB('places', { keyEncoding, encoding: 'string' });
    } catch (error) {
      throw embeddedFailure(this.#folder, error);
    }
  }

  read(partition: number, keys: readonly string[]): Promise<(string | null)[]> {
    return this.#attempt(() => keys.map((key) => this.#get(partition, key)));
  }

  async write(partition: number, expected: Expected, changes: readonly Change[]): Promise<boolean> {
    assertStorable(changes);
    // Unlike a plain transaction, a child is rolled back if it throws.
    return this.#attempt(() =>
      this.#root.childTransaction(() => {
        for (const [key, value] of expected) if (this.#get(partition, key) !== value) return false;
        for (const change of changes) this.#apply(partition, change);
        return true;
      }),
    );
  }

  range(partition: number, index: string, options: RangeOptions): Promise<Entry[]> {
    const { offset, limit, max, descending } = options;
    const { start, end } = placeSpan(partition, index, max);
    const span = descending ? { start: end, end: start, reverse: true } : { start, end };
    return this.#attempt(() =>
      limit > 0 ? Array.from(this.#places.getKeys({ ...span, offset, limit }), parsePlaceKey) : [],
    );
  }

  rank(partition: number, index: string, member: string, order?: Order): Promise<number | null> {
    return this.#attempt(() => {
      if (!isName(member)) return null;
      const score = this.#scores.get(memberKey(partition, index, member));
      if (score === undefined) return null;
      const own = placeKey(partition, index, { member, score });
      const { start, end } = placeSpan(partition, index);
      return order?.descending
        ? this.#places.getKeysCount({ start: own, end }) - 1
        : this.#places.getKeysCount({ start, end: own });
    });
  }

  count(partition: number, index: string): Promise<number> {
    return this.#attempt(() => this.#places.getKeysCount(placeSpan(partition, index)));
  }

  async *scan(partition: number, prefix: string): AsyncIterable<Item> {
    const transaction = await this.#attempt(() => this.#root.useReadTransaction());
    const span = { ...prefixSpan(partition, prefix), transaction };
    try {
      for (const { key, value } of this.#documents.getRange(span)) {
        yield { kind: 'put', key: parseDocumentKey(key), value };
      }
      for (const { key, value } of this.#scores.getRange(span)) {
        yield { kind: 'rank', ...parseMemberKey(key), score: value };
      }
    } catch (error) {
      throw embeddedFailure(this.#folder, error);
    } finally {
      transaction.done();
    }
  }

  /** A scan here reads one version of the data throughout. */
  snapshot(partition: number): AsyncIterable<Change> {
    return this.scan(partition, '');
  }

  async diagnose(): Promise<Finding[]> {
    return [{ level: 'ok', text: `The embedded store in ${this.#folder} syncs every write.` }];
  }

  close(): Promise<void> {
    return this.#root.close();
  }

  #get(partition: number, key: string): string | null {
    return isName(key) ? (this.#documents.get(documentKey(partition, key)) ?? null) : null;
  }

  #apply(partition: number, change: Change): void {
    switch (change.kind) {
      case 'put':
        this.#documents.putSync(documentKey(partition, change.key), change.value);
        break;
      case 'delete':
        this.#documents.removeSync(documentKey(partition, change.key));
        break;
      case 'rank':
        this.#unrank(partition, change.index, change.member);
        this.#scores.putSync(memberKey(partition, change.index, change.member), change.score);
        this.#places.putSync(placeKey(partition, change.index, change), '');
        break;
      case 'unrank':
        this.#unrank(partition, change.index, change.member);
        break;
      case 'drop': {
        const places = this.#places.getKeys(placeSpan(partition, change.index));
        const entries = Array.from(places, parsePlaceKey);
        for (const { member } of entries) this.#unrank(partition, change.index, member);
      }
    }
  }

  #unrank(partition: number, index: string, member: string): void {
    const key = memberKey(partition, index, member);
    const score = this.#scores.get(key);
    if (score === undefined) return;
    this.#scores.removeSync(key);
    this.#places.removeSync(placeKey(partition, index, { member, score }));
  }

  async #attempt<Result>(action: () => Result | Promise<Result>): Promise<Result> {
    try {
      return await action();
    } catch (error) {
      // A failed commit gives its reason in a second promise, which must not go unhandled.
      const reason = error instanceof Error && 'commitError' in error ? error.commitError : error;
      throw embeddedFailure(
        this.#folder,
        await Promise.resolve(reason).catch((cause: unknown) => cause),
      );
    }
  }
}
