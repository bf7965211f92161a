import type { RecordTransaction } from './store/transaction.ts';

/** What a feature does in the same write as a change to the records. Each may run more than once. */
export interface RecordListener {
  /** A result is about to be applied to the season under way. */
  beforeResult(tx: RecordTransaction, endedAt: number): Promise<void>;
  /** A void, an unlisting or a forgotten player may have changed who leads a past board. */
  pastBoardsChanged(tx: RecordTransaction): Promise<void>;
  /** The scope's documents are about to be deleted, which leaves their jobs behind. */
  beforePurge(tx: RecordTransaction): Promise<void>;
}
