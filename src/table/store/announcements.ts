import { removeJob, scheduleJob } from '../../platform/jobs/store.ts';
import type { Database } from '../../platform/store/database.ts';
import type { Transaction } from '../../platform/store/transaction.ts';
import { inScope } from '../../platform/store/transaction.ts';
import { announceJob } from '../model/jobs.ts';
import type { Announcement, AnnouncementStore } from '../model/storage.ts';
import type { Table, TableRef } from '../model/table.ts';

const keyOf = ({ scopeId, id }: TableRef): string => `${scopeId}:announcement:${id}`;

function save(tx: Transaction, ref: TableRef, announcement: Announcement, dueAt: number): void {
  tx.put(keyOf(ref), JSON.stringify(announcement));
  scheduleJob(tx, announceJob(ref), dueAt);
}

function remove(tx: Transaction, ref: TableRef): void {
  tx.delete(keyOf(ref));
  removeJob(tx, announceJob(ref));
}

/** Does nothing for a table outside a thread, or for a fixture. */
export function oweAnnouncement(tx: Transaction, table: Table, now: number): void {
  const { parentId, channelId: threadId, locale } = table;
  if (parentId && !table.booking?.fixture) save(tx, table, { parentId, threadId, locale }, now);
}

export const announcementStore = (database: Database): AnnouncementStore => ({
  postpone: (ref, dueAt, change) =>
    inScope(database, ref.scopeId, async (tx) => {
      const text = await tx.get(keyOf(ref));
      const announcement = text === null ? null : change(JSON.parse(text));
      if (announcement) save(tx, ref, announcement, dueAt);
      else remove(tx, ref);
      return announcement;
    }),

  remove: (ref) => inScope(database, ref.scopeId, (tx) => remove(tx, ref)),
});
