import { oweDelivery, owePost, removeDelivery } from '../../platform/delivery/index.ts';
import { type Job, removeJob, scheduleJob } from '../../platform/jobs/index.ts';
import type { Transaction } from '../../platform/store/index.ts';
import { finishedAt } from '../model/record.ts';
import { channelTakenBy, peopleAt, type Table, type TableRef } from '../model/table.ts';
import { announceJob, jobOf, showJob } from './jobs.ts';
import { queueResult } from './result-queue.ts';
import { tableDocument } from './table-document.ts';

/** A partition's live tables, for counting them. */
export const LIVE = 'live';

export const liveMember = ({ scopeId, id }: TableRef): string => `${scopeId}:${id}`;
export const channelKey = (scopeId: string, channelId: string): string =>
  `${scopeId}:channel:${channelId}`;
export const tablesIndex = (scopeId: string, userId?: string): string =>
  userId ? `${scopeId}:tables:${userId}` : `${scopeId}:tables`;

/** An ended table stays in its players' indexes, so that `forget-me` finds it. */
function indexesOf(table: Table | null): string[] {
  if (!table) return [];
  const players = peopleAt(table).map((person) => tablesIndex(table.scopeId, person.id));
  return table.ended || table.solo ? players : [tablesIndex(table.scopeId), ...players];
}

/** A thread's result is posted in its parent channel, unless the table is a fixture. */
function oweAnnouncement(tx: Transaction, table: Table, dueAt: number): void {
  const { parentId, channelId, locale } = table;
  if (parentId && !table.booking?.fixture)
    owePost(tx, announceJob(table), { channelId: parentId, locale, about: channelId, dueAt });
}

/** Writes a table with its deadline and the jobs that it owes. Ending frees its channel at once. */
export function saveTable(tx: Transaction, before: Table | null, table: Table, now: number): void {
  tableDocument.write(tx, table, table);
  oweDelivery(tx, showJob(table), table.edition, now);
  const [was, is] = [indexesOf(before), indexesOf(table)];
  for (const index of was) if (!is.includes(index)) tx.unrank(index, table.id);
  for (const index of is) if (!was.includes(index)) tx.rank(index, table.id, 0);
  if (!before && !table.ended) tx.rank(LIVE, liveMember(table), 0);
  if (before && !before.ended && table.ended) {
    tx.unrank(LIVE, liveMember(table));
    tx.delete(channelKey(table.scopeId, channelTakenBy(before)));
    for (const { kind } of table.followers ?? []) scheduleJob(tx, jobOf(kind)(table), now);
    const finished = finishedAt(table);
    if (finished) queueResult(tx, finished);
    if (finished && finished.unrated !== 'unfinished') oweAnnouncement(tx, table, now);
  }
}

export function removeTable(tx: Transaction, ref: TableRef, table: Table | null): void {
  tableDocument.write(tx, ref, null);
  tx.unrank(LIVE, liveMember(ref));
  for (const index of indexesOf(table)) tx.unrank(index, ref.id);
  removeDelivery(tx, showJob(ref));
}

/**
 * Finishes a follower's job, and gives the ended table with the follower's id. Null if that was done
 * before, so whatever else the transaction writes is written once.
 */
export async function takeEnded(
  tx: Transaction,
  job: Job,
): Promise<{ table: Table; followerId: string } | null> {
  removeJob(tx, job);
  const table = await tableDocument.read(tx, job);
  const follower = table?.ended && table.followers?.find(({ kind }) => kind === job.kind);
  if (!table || !follower) return null;
  const followers = table.followers?.filter((other) => other !== follower);
  tableDocument.write(tx, table, { ...table, followers });
  return { table, followerId: follower.id };
}
