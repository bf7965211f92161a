import { sum } from '../../base/list.ts';
import { ALL_PARTITIONS, partitionOf } from '../../base/scope.ts';
import { isDeliveryOwed, takeLease } from '../../platform/delivery/index.ts';
import { scheduleJob } from '../../platform/jobs/index.ts';
import {
  type Database,
  inScope,
  type Transaction,
  type UserRef,
} from '../../platform/store/index.ts';
import { channelTakenBy, type Personal, type Table, type TableRef } from '../model/table.ts';
import { deadlineJob, showJob } from './jobs.ts';
import { withMentionsGated } from './mentions.ts';
import { personalDocument, withPersonal } from './personal.ts';
import { tableDocument } from './table-document.ts';
import { withVoteGated } from './vote-mentions.ts';
import { channelKey, LIVE, removeTable, saveTable, tablesIndex } from './writes.ts';

export const MAX_TABLES = 1000;

export interface Decision<Answer> {
  readonly answer: Answer;
  readonly save?: Table;
  /** Without `save`: sets the table's deadline job again, or removes it if the table is gone. */
  readonly reschedule?: true;
}

/** `withSettings` gives anyone who has just sat down their personal settings, and gates mentions. */
export type Decide<Answer> = (
  table: Table | null,
  withSettings: (after: Table) => Promise<Table>,
  tx: Transaction,
) => Promise<Decision<Answer>>;

/** Adds what a table takes from other documents when it is written. */
const completed = async (tx: Transaction, before: Table | null, table: Table, now: number) => {
  const seated = await withMentionsGated(tx, before, await withPersonal(tx, before, table), now);
  return withVoteGated(tx, before, seated, now);
};

async function saveToShow(
  tx: Transaction,
  before: Table | null,
  table: Table,
  { holder, now }: { holder: string | undefined; now: number },
): Promise<void> {
  if (holder) await takeLease(tx, showJob(table), { edition: table.edition, holder, now });
  saveTable(tx, before, table, now);
}

export type TableStore = ReturnType<typeof tableStore>;

/** `holder` is the process that will show what it saves, and so takes the lease on its delivery. */
export const tableStore = (database: Database, holder?: string) => ({
  /** Stores a new table unless it exists or its channel is taken. Returns the id that stands. */
  create: (table: Table, now: number): Promise<string> =>
    inScope(database, table.scopeId, async (tx) => {
      const channel = channelKey(table.scopeId, channelTakenBy(table));
      const [occupant, existing] = await tx.getMany([channel, tableDocument.key(table)]);
      if (existing || occupant) return existing ? table.id : (occupant ?? '');
      tx.put(channel, table.id);
      await saveToShow(tx, null, await completed(tx, null, table, now), { holder, now });
      return table.id;
    }),

  load: (ref: TableRef): Promise<Table | null> => tableDocument.load(database, ref),

  /**
   * Saves a table in one atomic write with its deadline and the jobs that it owes. `decide` runs
   * again if the table changed meanwhile.
   */
  update: <Answer>(ref: TableRef, now: number, decide: Decide<Answer>): Promise<Decision<Answer>> =>
    inScope(database, ref.scopeId, async (tx) => {
      const before = await tableDocument.read(tx, ref);
      const decision = await decide(before, (after) => completed(tx, before, after, now), tx);
      if (decision.save) await saveToShow(tx, before, decision.save, { holder, now });
      else if (decision.reschedule) tableDocument.schedule(tx, ref, before);
      return decision;
    }),

  changePersonal: (ref: UserRef, change: (before: Personal | null) => Personal | null) =>
    personalDocument.change(database, ref, change),

  /** Removes an ended table, or keeps it until `retryAt` for its followers or to be shown. */
  removeEnded: (ref: TableRef, retryAt: number, keepUnshown: boolean): Promise<void> =>
    inScope(database, ref.scopeId, async (tx) => {
      const table = await tableDocument.read(tx, ref);
      if (table?.followers?.length || (keepUnshown && (await isDeliveryOwed(tx, showJob(ref)))))
        scheduleJob(tx, deadlineJob(ref), retryAt);
      else removeTable(tx, ref, table);
    }),

  /** Removes a table without reading it, so the scope's indexes are searched for its players. */
  async discard(ref: TableRef, channelId: string): Promise<void> {
    const indexes: string[] = [];
    for await (const item of database.scan(partitionOf(ref.scopeId), tablesIndex(ref.scopeId))) {
      if (item.kind === 'rank' && item.member === ref.id) indexes.push(item.index);
    }
    await inScope(database, ref.scopeId, async (tx) => {
      const channel = channelKey(ref.scopeId, channelId);
      if ((await tx.get(channel)) === ref.id) tx.delete(channel);
      for (const index of indexes) tx.unrank(index, ref.id);
      removeTable(tx, ref, null);
    });
  },

  idAt: async (scopeId: string, channelId: string): Promise<string | null> =>
    (await database.read(partitionOf(scopeId), [channelKey(scopeId, channelId)]))[0] ?? null,

  /** A scope's live tables, or all the stored ones that hold a user's name. */
  async idsIn(scopeId: string, userId?: string): Promise<string[]> {
    const index = tablesIndex(scopeId, userId);
    const entries = await database.range(partitionOf(scopeId), index, { limit: 2 * MAX_TABLES });
    return entries.map((entry) => entry.member);
  },

  countIn: (scopeId: string): Promise<number> =>
    database.count(partitionOf(scopeId), tablesIndex(scopeId)),

  countAll: async (): Promise<number> =>
    sum(await Promise.all(ALL_PARTITIONS.map((partition) => database.count(partition, LIVE)))),
});
