import type { Job } from '../../platform/jobs/job.ts';
import { removeJob } from '../../platform/jobs/store.ts';
import type { Transaction } from '../../platform/store/transaction.ts';
import type { Table } from '../model/table.ts';
import { tableDocument } from './table-document.ts';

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
