import { z } from 'zod';
import { LEASE_MS } from '../../platform/delivery/sent-messages.ts';
import { removeJob, scheduleJob } from '../../platform/jobs/store.ts';
import { parseJson } from '../../platform/store/json.ts';
import type { Transaction } from '../../platform/store/transaction.ts';
import type { QueuedResult } from '../../records/model/storage.ts';
import type { Finished } from '../model/finished.ts';
import { resultJob } from '../model/jobs.ts';
import type { TableRef } from '../model/table.ts';

/** Only this bot queues results, so the aim is to catch damage, not to retype. */
const frame = z.object({
  id: z.string(),
  endedAt: z.number(),
  setup: z.object({ preset: z.string(), rules: z.object({}) }),
  players: z.array(z.object({ person: z.object({ id: z.string() }).nullable(), side: z.int() })),
  sheet: z.array(z.unknown()),
});

export function parseResult(text: string): Finished | undefined {
  const value = parseJson(text);
  return frame.safeParse(value).success ? (value as Finished) : undefined;
}

export const resultKey = ({ scopeId, id }: TableRef): string => `${scopeId}:result:${id}`;

/** Match ids by the time at which they ended. Every read of the records applies these first. */
export const resultQueue = (scopeId: string): string => `${scopeId}:results`;

/** Results that could not be applied, by the time at which they ended. Only their own jobs try them again. */
export const skippedResults = (scopeId: string): string => `${scopeId}:results-skipped`;

/** Showing the result applies it at once, so the job runs only after a crash or a failure. */
export function queueResult(tx: Transaction, finished: Finished): void {
  tx.put(resultKey(finished), JSON.stringify(finished));
  tx.rank(resultQueue(finished.scopeId), finished.id, finished.endedAt);
  scheduleJob(tx, resultJob(finished), finished.endedAt + LEASE_MS);
}

export function skipResult(tx: Transaction, ref: QueuedResult): void {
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
  const text = await tx.get(resultKey(ref));
  if (!text?.includes(userId)) return;
  const result = parseResult(text);
  if (!result) return removeResult(tx, ref);
  const players = result.players.map((player) =>
    player.person?.id === userId ? { ...player, person: null, forgotten: true } : player,
  );
  tx.put(resultKey(ref), JSON.stringify({ ...result, players }));
}

export function removeResult(tx: Transaction, ref: TableRef): void {
  tx.delete(resultKey(ref));
  tx.unrank(resultQueue(ref.scopeId), ref.id);
  tx.unrank(skippedResults(ref.scopeId), ref.id);
  removeJob(tx, resultJob(ref));
}
