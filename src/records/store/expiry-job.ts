import { HOUR_MS, MINUTE_MS } from '../../base/clock.ts';
import { partitionOf } from '../../base/scope.ts';
import { removeJob, scheduleJob } from '../../platform/jobs/store.ts';
import type { Transaction } from '../../platform/store/transaction.ts';
import { purgeAt } from '../model/calendar.ts';
import { EXPIRE_DATA, NEW_SERVER } from '../model/storage.ts';
import type { RecordKeys } from './keys.ts';

/** When the first of a scope's records expires. It is stored because no transaction can read an index. */
interface NextExpiry {
  readonly at: number;
  /** Grows with every write, so that a job that has missed a new record fails to commit. */
  readonly edition: number;
}

/**
 * One to about six hours. One run then deletes what has expired meanwhile, and scopes take turns
 * after midnight. The first hour also covers uses that `scopeUsed` has not stored.
 */
const delayOf = (scopeId: string): number => HOUR_MS + partitionOf(scopeId) * 10 * MINUTE_MS;

/** Sets a scope's one expiry job, for its records' next expiry or its purge, whichever is first. */
export async function scheduleExpiry(
  tx: Transaction,
  keys: RecordKeys,
  next: (stored: number) => Promise<number> | number,
): Promise<void> {
  const { scopeId } = keys;
  const [text, server] = await tx.getMany([keys.nextExpiry, keys.server]);
  const stored: NextExpiry = text ? JSON.parse(text) : { at: Infinity, edition: 0 };
  const at = await next(stored.at);
  if (at === Infinity) tx.delete(keys.nextExpiry);
  else tx.put(keys.nextExpiry, JSON.stringify({ at, edition: stored.edition + 1 }));

  const job = { kind: EXPIRE_DATA, scopeId, id: '0' };
  const dueAt = Math.min(at, purgeAt(server ? JSON.parse(server) : NEW_SERVER));
  if (dueAt === Infinity) removeJob(tx, job);
  else scheduleJob(tx, job, dueAt + delayOf(scopeId));
}
