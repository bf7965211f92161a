import { z } from 'zod';
import { partitionOf } from '../../base/scope.ts';
import type { Job } from '../jobs/job.ts';
import { removeJob, scheduleJob } from '../jobs/store.ts';
import type { Database } from '../store/database.ts';
import { parseJson } from '../store/json.ts';
import type { Transaction } from '../store/transaction.ts';
import { inScope } from '../store/transaction.ts';
import { LEASE_MS } from './lease.ts';
import { NO_MESSAGES, type SentMessages } from './sent-messages.ts';
import type { DeliveryStore } from './storage.ts';

const messagesKey = ({ scopeId, id }: Job): string => `${scopeId}:messages:${id}`;
/** Holds the edition that is owed. It exists as long as the job does. */
const owedKey = ({ scopeId, id }: Job): string => `${scopeId}:owed:${id}`;

const frame = z.object({ slots: z.object({}), deletions: z.array(z.unknown()) });

/** A damaged record counts as empty, since the messages can be posted again. */
function parseMessages(text: string | null | undefined): SentMessages | null {
  if (text == null) return null;
  const value = parseJson(text);
  return frame.safeParse(value).success ? (value as SentMessages) : NO_MESSAGES;
}

/** The committing process delivers at once, so the job falls due only if it fails to. */
export function oweDelivery(tx: Transaction, job: Job, edition: number, now: number): void {
  tx.put(owedKey(job), `${edition}`);
  scheduleJob(tx, job, now + LEASE_MS);
}

export const isDeliveryOwed = async (tx: Transaction, job: Job): Promise<boolean> =>
  (await tx.get(owedKey(job))) !== null;

export const readMessages = async (tx: Transaction, job: Job): Promise<SentMessages> =>
  parseMessages(await tx.get(messagesKey(job))) ?? NO_MESSAGES;

export const saveMessages = (tx: Transaction, job: Job, messages: SentMessages): void =>
  tx.put(messagesKey(job), JSON.stringify(messages));

export function removeDelivery(tx: Transaction, job: Job): void {
  tx.delete(messagesKey(job));
  tx.delete(owedKey(job));
  removeJob(tx, job);
}

export const deliveryStore = (database: Database): DeliveryStore => ({
  load: async (job) =>
    parseMessages((await database.read(partitionOf(job.scopeId), [messagesKey(job)]))[0]),

  update: (job, decide) =>
    inScope(database, job.scopeId, async (tx) => {
      const [text, owedText] = await tx.getMany([messagesKey(job), owedKey(job)]);
      const owed = owedText == null ? null : Number(owedText);
      const decision = decide(parseMessages(text), owed);
      if (!decision) return null;
      const { messages, dueAt } = decision;
      saveMessages(tx, job, messages);
      if (dueAt !== null) {
        tx.put(owedKey(job), `${owed ?? messages.edition}`);
        scheduleJob(tx, job, dueAt);
      } else if (owed !== null) {
        tx.delete(owedKey(job));
        removeJob(tx, job);
      }
      return decision;
    }),

  remove: (job) => inScope(database, job.scopeId, (tx) => removeDelivery(tx, job)),
});
