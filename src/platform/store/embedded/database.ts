import { resolve } from 'node:path';
import type { RootDatabase, Database as Tree } from 'lmdb';
import {
  assertStorable,
  type Change,
  type Entry,
  type Expected,
  type Finding,
  type Item,
  isName,
  type Order,
  type RangeOptions,
  type Store,
  type Use,
} from '../database.ts';
import { Counts } from './counts.ts';
import { type Environment, openEnvironment, readersOf } from './environment.ts';
import { embeddedFailure } from './failure.ts';
import { probeSpace } from './files.ts';
import {
  documentKey,
  makeSortKey,
  memberKey,
  parseDocumentKey,
  parseMemberKey,
  parseSortKey,
  prefixSpan,
  sortKeySpan,
} from './keys.ts';

/** The store in DATA_DIR, on LMDB. Several processes on one machine may have it open. */
export class EmbeddedDatabase implements Store {
  readonly isConnected = true;
  readonly #environment: Environment;
  readonly #folder: string;
  readonly #root: RootDatabase;
  readonly #documents: Tree<string, Buffer>;
  /** Each index is kept twice: here by member, and in `#sortKeys` by score. */
  readonly #scores: Tree<number, Buffer>;
  readonly #sortKeys: Tree<string, Buffer>;
  readonly #counts: Counts;

  static async open(dataDir: string, use: Use): Promise<EmbeddedDatabase> {
    const folder = resolve(dataDir);
    let environment: Environment | undefined;
    try {
      environment = await openEnvironment(folder);
      return new EmbeddedDatabase(folder, environment, use);
    } catch (error) {
      await environment?.close();
      throw embeddedFailure(folder, error);
    }
  }

  private constructor(folder: string, environment: Environment, use: Use) {
    const { root } = environment;
    const keyEncoding = 'binary';
    this.#folder = folder;
    this.#environment = environment;
    this.#root = root;
    this.#documents = root.openDB('documents', { keyEncoding, encoding: 'string' });
    this.#scores = root.openDB('scores', { keyEncoding, encoding: 'json' });
    this.#sortKeys = root.openDB('places', { keyEncoding, encoding: 'string' });
    const options = { keyEncoding, encoding: 'ordered-binary', create: use !== 'inspect' } as const;
    const blocks: Tree<number, Buffer> | undefined = root.openDB('counts', options);
    if (use === 'play') Counts.build(this.#sortKeys, blocks);
    this.#counts = new Counts(this.#sortKeys, blocks);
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
    const { offset = 0, limit, max, descending } = options;
    const span = sortKeySpan(partition, index, max);
    return this.#attempt(() => {
      let start: Buffer | undefined = descending ? span.end : span.start;
      if (offset > 0) {
        const size = this.#counts.before(span.end);
        const position = descending ? size - 1 - offset : offset;
        start = offset < size ? this.#counts.at(span, position) : undefined;
      }
      if (!start || limit <= 0) return [];
      const end = descending ? span.start : span.end;
      const sortKeys = this.#sortKeys.getKeys({ start, end, reverse: descending, limit });
      return Array.from(sortKeys, parseSortKey);
    });
  }

  rank(partition: number, index: string, member: string, order?: Order): Promise<number | null> {
    return this.#attempt(() => {
      if (!isName(member)) return null;
      const score = this.#scores.get(memberKey(partition, index, member));
      if (score === undefined) return null;
      const position = this.#counts.before(makeSortKey(partition, index, { member, score }));
      return order?.descending ? this.#sizeOf(partition, index) - 1 - position : position;
    });
  }

  count(partition: number, index: string): Promise<number> {
    return this.#attempt(() => this.#sizeOf(partition, index));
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
      // A read puts this process back on LMDB's list of readers, where another container looks for it.
      this.#get(partition, '');
    }
  }

  /** A scan here reads one version of the data throughout. */
  snapshot(partition: number): AsyncIterable<Change> {
    return this.scan(partition, '');
  }

  probe(): Promise<void> {
    return this.#attempt(() => probeSpace(this.#folder));
  }

  async isInUse(): Promise<boolean> {
    return readersOf(this.#root).some((pid) => pid !== process.pid);
  }

  /** There is no connection to lose. */
  onReconnect(): void {}

  async diagnose(): Promise<Finding[]> {
    return [{ level: 'ok', text: `The embedded store in ${this.#folder} syncs every write.` }];
  }

  close(): Promise<void> {
    return this.#environment.close();
  }

  #sizeOf(partition: number, index: string): number {
    return this.#counts.size(sortKeySpan(partition, index));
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
      case 'rank': {
        this.#unrank(partition, change.index, change.member);
        const sortKey = makeSortKey(partition, change.index, change);
        this.#scores.putSync(memberKey(partition, change.index, change.member), change.score);
        this.#sortKeys.putSync(sortKey, '');
        this.#counts.added(sortKey);
        break;
      }
      case 'unrank':
        this.#unrank(partition, change.index, change.member);
        break;
      case 'drop': {
        const sortKeys = this.#sortKeys.getKeys(sortKeySpan(partition, change.index));
        const entries = Array.from(sortKeys, parseSortKey);
        for (const { member } of entries) this.#unrank(partition, change.index, member);
      }
    }
  }

  #unrank(partition: number, index: string, member: string): void {
    const key = memberKey(partition, index, member);
    const score = this.#scores.get(key);
    if (score === undefined) return;
    this.#scores.removeSync(key);
    const sortKey = makeSortKey(partition, index, { member, score });
    this.#sortKeys.removeSync(sortKey);
    this.#counts.removed(sortKey);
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
