/**
 * The one primitive under all storage: text documents and sorted indexes, in partitions.
 * Documents and indexes have separate names. Every method may throw `StoreUnavailable`.
 */
export interface Database {
  /** The documents as they stood at one instant, null where there is none. */
  read(partition: number, keys: readonly string[]): Promise<(string | null)[]>;

  /** Applies all the changes in order and durably, or none if a document is not as expected. */
  write(partition: number, expected: Expected, changes: readonly Change[]): Promise<boolean>;

  /** Entries ordered by score, then by the member's UTF-8 bytes. Descending reverses both. */
  range(partition: number, index: string, options: RangeOptions): Promise<Entry[]>;

  /** The member's position in that order, from 0. */
  rank(partition: number, index: string, member: string, order?: Order): Promise<number | null>;

  count(partition: number, index: string): Promise<number>;

  /**
   * Every document whose key, and every entry whose index's name, starts with this literal text,
   * once each and in no set order. What is written meanwhile may or may not show.
   */
  scan(partition: number, prefix: string): AsyncIterable<Item>;

  /** Changes that, applied in order to an empty partition, give this one as it was at one instant. */
  snapshot(partition: number): AsyncIterable<Change>;

  /** What `domino doctor` should say about the store's settings. */
  diagnose(): Promise<Finding[]>;

  close(): Promise<void>;

  /** What this process last knew of a document, which may be out of date. Undefined: nothing. */
  cached?(partition: number, key: string): string | null | undefined;

  /** Hears of a fault that was worked around, such as a damaged document. */
  report?(error: Error): void;
}

/** What a store is opened for. */
export type Use = 'play' | 'restore' | 'inspect';

/** A database that is open on a real server or disk. */
export interface Store extends Database {
  /** Costs no call to the server. */
  readonly isConnected: boolean;

  /** Rejects if a write that adds data would be refused. It stores nothing. */
  probe(): Promise<void>;

  /** Whether a bot in another process has the store open. False where Redis will not say. */
  isInUse(): Promise<boolean>;

  onReconnect(listener: () => void): void;
}

/** The value that each document must still have, null for none. */
export type Expected = ReadonlyMap<string, string | null>;

/** One stored thing, written as the change that creates it. */
export type Item =
  | { kind: 'put'; key: string; value: string }
  | { kind: 'rank'; index: string; member: string; score: number };

export type Change =
  | Item
  | { kind: 'delete'; key: string }
  | { kind: 'unrank'; index: string; member: string }
  | { kind: 'drop'; index: string };

export interface Entry {
  member: string;
  score: number;
}

export interface Order {
  descending?: boolean;
}

export interface RangeOptions extends Order {
  offset?: number;
  limit: number;
  /** The highest score to include, in either direction. */
  max?: number;
}

export interface Finding {
  level: 'ok' | 'warning' | 'problem';
  text: string;
  fix?: string;
  /** Games and records are thrown away in normal running, with no crash. */
  discardsData?: boolean;
}

/** An index's name and a member must fit together in one key of the embedded store. */
export const MAX_NAME_BYTES = 512;

/** Whether every store can hold this key, index name or member. */
export function isName(name: string): boolean {
  return Buffer.byteLength(name) <= MAX_NAME_BYTES && !/[\0\p{Surrogate}]/u.test(name);
}

/** Whether every store can apply this change, and give back exactly what it was given. */
export function isStorable(change: Change): boolean {
  if (!isName('key' in change ? change.key : change.index)) return false;
  if ('member' in change && !isName(change.member)) return false;
  if ('score' in change) return Number.isFinite(change.score);
  return !('value' in change && /\p{Surrogate}/u.test(change.value));
}

/** Runs before a write begins, so that a caller's bug cannot stop it halfway. */
export function assertStorable(changes: readonly Change[]): void {
  if (changes.every(isStorable)) return;
  throw new RangeError(
    `Scores must be finite, text well formed, and names at most ${MAX_NAME_BYTES} bytes without NUL`,
  );
}

/** The change that removes a scanned item. */
export function removalOf(item: Item): Change {
  return item.kind === 'put'
    ? { kind: 'delete', key: item.key }
    : { kind: 'unrank', index: item.index, member: item.member };
}

/** Scans a partition, and gives all that `pick` makes of its items. */
export async function findItems<Found>(
  database: Database,
  partition: number,
  prefix: string,
  pick: (item: Item) => Found | false | null | undefined,
): Promise<Found[]> {
  const all: Found[] = [];
  for await (const item of database.scan(partition, prefix)) {
    const found = pick(item);
    if (found) all.push(found);
  }
  return all;
}
