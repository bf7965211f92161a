import { z } from 'zod';
import { HOUR_MS, MINUTE_MS } from '../../base/clock.ts';
import { partitionOf } from '../../base/scope.ts';
import { removeJob, scheduleJob } from '../../platform/jobs/index.ts';
import type { Scoped, Transaction } from '../../platform/store/index.ts';
import { StoredDocument, skipDamaged } from '../../platform/store/index.ts';
import { purgeAt } from '../model/calendar.ts';
import { NEW_SERVER } from '../model/stored.ts';
import { SERVER } from './documents.ts';

/** A scope's one job that deletes what has expired, and finally the scope itself. */
export const EXPIRE_DATA = 'expire-data';

/** When the first of a scope's records expires. It is stored because no transaction can read an index. */
interface NextExpiry {
  readonly at: number;
  /** Grows with every write, so that a job that has missed a new record fails to commit. */
  readonly edition: number;
}

export const NEXT_EXPIRY = new StoredDocument<Scoped, NextExpiry>({
  name: 'expiry time',
  key: () => 'next-expiry',
  schema: z.object({ at: z.number(), edition: z.int() }),
  throwsIfDamaged: true,
});

/** Takes the place of a damaged time, so that the job runs at once and works it out again. */
const OVERDUE: NextExpiry = { at: 0, edition: 0 };

/**
 * The job runs one to about six hours late, so that one run deletes all that has expired meanwhile,
 * and scopes do not all run at midnight. The first hour also covers uses that `scopeUsed` has not stored.
 */
const delayOf = (scopeId: string): number => HOUR_MS + partitionOf(scopeId) * 10 * MINUTE_MS;

/** Sets a scope's one expiry job, for its records' next expiry or its purge, whichever is first. */
export async function scheduleExpiry(
  tx: Transaction,
  scopeId: string,
  next: (stored: number) => Promise<number> | number,
): Promise<void> {
  const scope = { scopeId };
  const [stored, server] = await Promise.all([
    NEXT_EXPIRY.read(tx, scope).catch((error: unknown) => skipDamaged(error) ?? OVERDUE),
    SERVER.read(tx, scope).catch(skipDamaged),
  ]);
  const at = await next(stored?.at ?? Infinity);
  const edition = (stored?.edition ?? 0) + 1;
  NEXT_EXPIRY.write(tx, scope, at === Infinity ? null : { at, edition });

  const job = { kind: EXPIRE_DATA, scopeId, id: '0' };
  const dueAt = Math.min(at, purgeAt(server ?? NEW_SERVER));
  if (dueAt === Infinity) removeJob(tx, job);
  else scheduleJob(tx, job, dueAt + delayOf(scopeId));
}
