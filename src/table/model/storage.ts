import type { Settings } from './settings.ts';
import type { Table, TableRef } from './table.ts';

/** A stored table that cannot be read. It is kept until a moderator ends it. */
export class DamagedTable extends Error {
  override readonly name = 'DamagedTable';
}

export interface Decision<Answer> {
  readonly answer: Answer;
  readonly save?: Table;
  /** Without `save`: moves the table's deadline job, or with null removes it. */
  readonly wakeAt?: number | null;
}

export interface TableStore {
  /** Stores a new table unless it exists or its channel is taken. Returns the id that stands. */
  create(table: Table, now: number): Promise<string>;
  load(ref: TableRef): Promise<Table | null>;
  /**
   * Saves a table in one atomic write with its deadline and the jobs that it owes. `decide` runs
   * again if the table changed meanwhile.
   */
  update<Answer>(
    ref: TableRef,
    now: number,
    decide: (table: Table | null) => Decision<Answer>,
  ): Promise<Answer>;
  /** Removes an ended table, or keeps it until `retryAt` for its followers or to be shown. */
  removeEnded(ref: TableRef, retryAt: number, keepUnshown: boolean): Promise<void>;
  /** Removes a table without reading it. */
  discard(ref: TableRef, channelId: string): Promise<void>;

  idAt(scopeId: string, channelId: string): Promise<string | null>;
  /** A scope's live tables, or all the stored ones that hold a user's name. */
  idsIn(scopeId: string, userId?: string): Promise<string[]>;
  countIn(scopeId: string): Promise<number>;
  countAll(): Promise<number>;

  settings(scopeId: string): Promise<Settings>;
  changeSettings(scopeId: string, change: (settings: Settings) => Settings): Promise<Settings>;
}
