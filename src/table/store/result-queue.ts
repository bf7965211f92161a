import { z } from 'zod';
import { LEASE_MS } from '../../platform/delivery/index.ts';
import { scheduleJob } from '../../platform/jobs/index.ts';
import { StoredDocument, skipDamaged, type Transaction } from '../../platform/store/index.ts';
import type { Finished } from '../model/record.ts';
import type { TableRef } from '../model/table.ts';
import { RECORD_RESULT, resultJob } from './jobs.ts';

/** A match that has yet to be applied to the records. */
export const resultDocument = new StoredDocument<TableRef, Finished>({
  name: 'result',
  key: ({ id }) => `result:${id}`,
  schema: z.object({
    id: z.string(),
    endedAt: z.number(),
    setup: z.object({ preset: z.string(), rules: z.object({}) }),
    players: z.array(z.object({ person: z.object({ id: z.string() }).nullable(), side: z.int() })),
    sheet: z.array(z.unknown()),
  }),
  throwsIfDamaged: true,
  // Showing the result applies it at once, so the job runs only after a crash or a failure.
  job: { kind: RECORD_RESULT, id: ({ id }) => id, dueAt: ({ endedAt }) => endedAt + LEASE_MS },
});

/** Match ids by the time at which they ended. Every read of the records applies these first. */
export const resultQueue = (scopeId: string): string => `${scopeId}:results`;

/** Results that could not be applied, by the time at which they ended. Only their own jobs try them again. */
export const skippedResults = (scopeId: string): string => `${scopeId}:results-skipped`;

export function queueResult(tx: Transaction, finished: Finished): void {
  resultDocument.write(tx, finished, finished);
  tx.rank(resultQueue(finished.scopeId), finished.id, finished.endedAt);
}

export function skipResult(tx: Transaction, ref: TableRef & Pick<Finished, 'endedAt'>): void {
  tx.unrank(resultQueue(ref.scopeId), ref.id);
  tx.rank(skippedResults(ref.scopeId), ref.id, ref.endedAt);
  scheduleJob(tx, resultJob(ref), 0);
}

/** A damaged result cannot be edited, so one that names the user is deleted. */
export async function forgetInResult(
  tx: Transaction,
  ref: TableRef,
  userId: string,
): Promise<void> {
  const text = await tx.get(resultDocument.key(ref));
  if (!text?.includes(userId)) return;
  const result = await resultDocument.read(tx, ref).catch(skipDamaged);
  if (!result) return removeResult(tx, ref);
  const players = result.players.map((player) =>
    player.person?.id === userId ? { ...player, person: null, forgotten: true } : player,
  );
  resultDocument.write(tx, ref, { ...result, players });
}

export function removeResult(tx: Transaction, ref: TableRef): void {
  resultDocument.write(tx, ref, null);
  tx.unrank(resultQueue(ref.scopeId), ref.id);
  tx.unrank(skippedResults(ref.scopeId), ref.id);
}
