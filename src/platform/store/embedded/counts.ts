import { crc32 } from 'node:zlib';
import type { Database as Tree } from 'lmdb';
import { indexStartOf, type Span } from './keys.ts';

// LMDB finds a key's position only by counting the keys before it. This skip list of counts makes
// that logarithmic. At each level an index is cut into blocks, which start at the index's start and
// at about one in 32 of the block starts of the level below. Level 0 is the sort keys themselves.

const LEVELS = [1, 2, 3];
const BITS_PER_LEVEL = 5;
/** Present once the counts match the sort keys. Stores from before the counts lack it. */
const BUILT = Buffer.of(0);
/** The value of `BUILT`. Raising it has every store counted again, once. */
const VERSION = 1;

interface Block {
  start: Buffer;
  size: number;
}

const startsBlock = (sortKey: Buffer, level: number): boolean =>
  crc32(sortKey) % 2 ** (level * BITS_PER_LEVEL) === 0;

const blockKey = (level: number, start: Buffer): Buffer => Buffer.concat([Buffer.of(level), start]);

function countLevel(
  sortKeys: Tree<string, Buffer>,
  level: number,
): { key: Buffer; value: number }[] {
  const blocks: Block[] = [];
  for (const sortKey of sortKeys.getKeys()) {
    const [last, first] = [blocks.at(-1), indexStartOf(sortKey)];
    if (startsBlock(sortKey, level)) blocks.push({ start: sortKey, size: 1 });
    else if (last && indexStartOf(last.start).equals(first)) last.size++;
    else blocks.push({ start: first, size: 1 });
  }
  return blocks.map(({ start, size }) => ({ key: blockKey(level, start), value: size }));
}

/** The positions of sort keys within their indexes. Changes must be made in a write transaction. */
export class Counts {
  readonly #sortKeys: Tree<string, Buffer>;
  readonly #blocks: Tree<number, Buffer> | undefined;

  /** Until the blocks are built, positions are found by counting. */
  constructor(sortKeys: Tree<string, Buffer>, blocks: Tree<number, Buffer> | undefined) {
    this.#sortKeys = sortKeys;
    this.#blocks = blocks;
  }

  /** Does nothing if the counts are built already. */
  static build(sortKeys: Tree<string, Buffer>, blocks: Tree<number, Buffer>): void {
    if (blocks.get(BUILT) === VERSION) return;
    blocks.transactionSync(() => {
      blocks.clearSync();
      blocks.putSync(BUILT, VERSION);
      for (const { key, value } of LEVELS.flatMap((level) => countLevel(sortKeys, level)))
        blocks.putSync(key, value);
    });
  }

  /** Call after putting the sort key. */
  added(sortKey: Buffer): void {
    for (const level of this.#levels) {
      const { start, size } = this.#blockBefore(level, sortKey);
      const kept = startsBlock(sortKey, level) ? this.#sum(level - 1, start, sortKey) : size + 1;
      this.#save(level, start, kept);
      if (kept <= size) this.#save(level, sortKey, size + 1 - kept);
    }
  }

  removed(sortKey: Buffer): void {
    for (const level of this.#levels) {
      const { start, size } = this.#blockBefore(level, sortKey);
      const merged = startsBlock(sortKey, level) ? this.#sizeOf(level, sortKey) : 0;
      if (merged > 0) this.#save(level, sortKey, 0);
      this.#save(level, start, size + merged - 1);
    }
  }

  /** How many of its index's sort keys come before this key, which need not be a sort key. */
  before(key: Buffer): number {
    let from = indexStartOf(key);
    let count = 0;
    for (const level of this.#levels.toReversed()) {
      // The key lies in the last of these blocks, which the next level divides.
      let lastSize = 0;
      for (const { start, size } of this.#blocksIn(level, from, key)) {
        count += lastSize;
        [from, lastSize] = [start, size];
      }
    }
    return count + this.#sum(0, from, key);
  }

  /** How many sort keys a whole index has. */
  size({ start, end }: Span): number {
    return this.#sum(this.#levels.length, start, end);
  }

  /** The sort key at a position from 0, if the span has that many. */
  at({ start, end }: Span, position: number): Buffer | undefined {
    let offset = position;
    for (const level of this.#levels.toReversed()) {
      for (const block of this.#blocksIn(level, start, end)) {
        start = block.start;
        if (offset < block.size) break;
        offset -= block.size;
      }
    }
    const [sortKey] = this.#sortKeys.getKeys({ start, end, offset, limit: 1 });
    return sortKey;
  }

  get #levels(): readonly number[] {
    return this.#blocks?.doesExist(BUILT) ? LEVELS : [];
  }

  /** The last block of the key's index that starts before the key. */
  #blockBefore(level: number, key: Buffer): Block {
    const first = indexStartOf(key);
    const span = { start: blockKey(level, key), end: blockKey(level, first) };
    const [found] =
      this.#blocks?.getRange({ ...span, reverse: true, exclusiveStart: true, limit: 1 }) ?? [];
    return found
      ? { start: found.key.subarray(1), size: found.value }
      : { start: first, size: this.#sizeOf(level, first) };
  }

  #blocksIn(level: number, start: Buffer, end: Buffer): Iterable<Block> {
    const span = { start: blockKey(level, start), end: blockKey(level, end) };
    const blocks = this.#blocks?.getRange(span);
    return blocks?.map(({ key, value }) => ({ start: key.subarray(1), size: value })) ?? [];
  }

  /** The sort keys from one block start up to, but without, another. */
  #sum(level: number, start: Buffer, end: Buffer): number {
    if (start.equals(end)) return 0;
    if (level === 0) return this.#sortKeys.getKeysCount({ start, end });
    let sum = 0;
    for (const { size } of this.#blocksIn(level, start, end)) sum += size;
    return sum;
  }

  #sizeOf(level: number, start: Buffer): number {
    return this.#blocks?.get(blockKey(level, start)) ?? 0;
  }

  #save(level: number, start: Buffer, size: number): void {
    if (size > 0) this.#blocks?.putSync(blockKey(level, start), size);
    else this.#blocks?.removeSync(blockKey(level, start));
  }
}
