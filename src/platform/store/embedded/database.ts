import { resolve } from 'node:path';
import { nextSlice } from '../../../base/slices.ts';
import {
  assertStorable,
  type Change,
  type Item,
  isName,
  type Store,
  type Use,
} from '../database.ts';
import { Counts } from './counts.ts';
import { type Environment, openEnvironment, readersOf } from './environment.ts';
import { embeddedFailure, probeSpace } from './files.ts';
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

/** Reads never wait for the disk, so a long scan would hold the event loop unless it paused. */
const ITEMS_PER_SLICE = 250;

/** The store in DATA_DIR, on LMDB. Several processes on one machine may have it open. */
export async function openEmbedded(dataDir: string, use: Use): Promise<Store> {
  const folder = resolve(dataDir);
  let environment: Environment | undefined;
  try {
    environment = await openEnvironment(folder);
    return embeddedDatabase(folder, environment, use);
  } catch (error) {
    await environment?.close();
    throw embeddedFailure(folder, error);
  }
}

function embeddedDatabase(folder: string, { root, close }: Environment, use: Use): Store {
  const keyEncoding = 'binary';
  const documents = root.openDB<string, Buffer>('documents', { keyEncoding, encoding: 'string' });
  // Each index is kept twice: in `scores` by member, and in `sortKeys` by score.
  const scores = root.openDB<number, Buffer>('scores', { keyEncoding, encoding: 'json' });
  const sortKeys = root.openDB<string, Buffer>('places', { keyEncoding, encoding: 'string' });
  const options = { keyEncoding, encoding: 'ordered-binary', create: use !== 'inspect' } as const;
  const blocks = root.openDB<number, Buffer>('counts', options);
  if (use === 'play') Counts.build(sortKeys, blocks);
  const counts = new Counts(sortKeys, blocks);

  async function* scan(partition: number, prefix: string): AsyncIterable<Item> {
    const transaction = await attempt(() => root.useReadTransaction());
    const span = { ...prefixSpan(partition, prefix), transaction };
    let count = 0;
    try {
      for (const { key, value } of documents.getRange(span)) {
        yield { kind: 'put', key: parseDocumentKey(key), value };
        if (++count % ITEMS_PER_SLICE === 0) await nextSlice();
      }
      for (const { key, value } of scores.getRange(span)) {
        yield { kind: 'rank', ...parseMemberKey(key), score: value };
        if (++count % ITEMS_PER_SLICE === 0) await nextSlice();
      }
    } catch (error) {
      throw embeddedFailure(folder, error);
    } finally {
      transaction.done();
      // A read puts this process back on LMDB's list of readers, where another container looks for it.
      get(partition, '');
    }
  }

  function get(partition: number, key: string): string | null {
    return isName(key) ? (documents.get(documentKey(partition, key)) ?? null) : null;
  }

  function apply(partition: number, change: Change): void {
    switch (change.kind) {
      case 'put':
        documents.putSync(documentKey(partition, change.key), change.value);
        break;
      case 'delete':
        documents.removeSync(documentKey(partition, change.key));
        break;
      case 'rank': {
        unrank(partition, change.index, change.member);
        const sortKey = makeSortKey(partition, change.index, change);
        scores.putSync(memberKey(partition, change.index, change.member), change.score);
        sortKeys.putSync(sortKey, '');
        counts.added(sortKey);
        break;
      }
      case 'unrank':
        unrank(partition, change.index, change.member);
        break;
      case 'drop': {
        const span = sortKeySpan(partition, change.index);
        const entries = Array.from(sortKeys.getKeys(span), parseSortKey);
        for (const { member } of entries) unrank(partition, change.index, member);
      }
    }
  }

  function unrank(partition: number, index: string, member: string): void {
    const key = memberKey(partition, index, member);
    const score = scores.get(key);
    if (score === undefined) return;
    scores.removeSync(key);
    const sortKey = makeSortKey(partition, index, { member, score });
    sortKeys.removeSync(sortKey);
    counts.removed(sortKey);
  }

  async function attempt<Result>(action: () => Result | Promise<Result>): Promise<Result> {
    try {
      return await action();
    } catch (error) {
      // A failed commit gives its reason in a second promise, which must not go unhandled.
      const reason = error instanceof Error && 'commitError' in error ? error.commitError : error;
      const cause = await Promise.resolve(reason).catch((rejection: unknown) => rejection);
      throw embeddedFailure(folder, cause);
    }
  }

  return {
    isConnected: true,
    scan,
    close,

    read: (partition, keys) => attempt(() => keys.map((key) => get(partition, key))),

    async write(partition, expected, changes) {
      assertStorable(changes);
      // Unlike a plain transaction, a child is rolled back if it throws.
      return attempt(() =>
        root.childTransaction(() => {
          for (const [key, value] of expected) if (get(partition, key) !== value) return false;
          for (const change of changes) apply(partition, change);
          return true;
        }),
      );
    },

    range(partition, index, options) {
      const { offset = 0, limit, max, descending } = options;
      const span = sortKeySpan(partition, index, max);
      return attempt(() => {
        let start: Buffer | undefined = descending ? span.end : span.start;
        if (offset > 0) {
          const size = counts.before(span.end);
          const position = descending ? size - 1 - offset : offset;
          start = offset < size ? counts.at(span, position) : undefined;
        }
        if (!start || limit <= 0) return [];
        const end = descending ? span.start : span.end;
        const found = sortKeys.getKeys({ start, end, reverse: descending, limit });
        return Array.from(found, parseSortKey);
      });
    },

    rank(partition, index, member, order) {
      return attempt(() => {
        if (!isName(member)) return null;
        const score = scores.get(memberKey(partition, index, member));
        if (score === undefined) return null;
        const position = counts.before(makeSortKey(partition, index, { member, score }));
        if (!order?.descending) return position;
        return counts.size(sortKeySpan(partition, index)) - 1 - position;
      });
    },

    count: (partition, index) => attempt(() => counts.size(sortKeySpan(partition, index))),

    /** A scan here reads one version of the data throughout. */
    snapshot: (partition) => scan(partition, ''),

    probe: () => attempt(() => probeSpace(folder)),

    isInUse: async () => readersOf(root).some((pid) => pid !== process.pid),

    /** There is no connection to lose. */
    onReconnect() {},

    diagnose: async () => [
      { level: 'ok', text: `The embedded store in ${folder} syncs every write.` },
    ],
  };
}
