import type { Result } from '../../../base/result.ts';
import type { Table, TableRef } from '../../../table/model/table.ts';
import type { QueueChange, QueueRefusal } from './calls.ts';

/** A channel has at most one queue, which passes from table to table. */
export interface Place {
  readonly scopeId: string;
  readonly channelId: string;
}

export type Changed = Result<Table, { reason: QueueRefusal }>;

export interface QueueStore {
  /** Changes a channel's queue, or begins one at its table, and gives the table that holds it. */
  change(place: Place, now: number, change: QueueChange): Promise<Changed>;
  placesIn(scopeId: string): Promise<Place[]>;
  /**
   * Moves the queue of an ended table to the table that `next` gives, or drops it, in one write.
   * Null if there is no next table, or if this was done before.
   */
  handOver(
    ref: TableRef,
    now: number,
    next: (ended: Table, occupant: Table | null) => Table | null,
  ): Promise<Table | null>;
}
