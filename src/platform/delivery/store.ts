import { z } from 'zod';
import type { Job } from '../jobs/job.ts';
import { removeJob, scheduleJob } from '../jobs/store.ts';
import type { Database } from '../store/database.ts';
import { StoredDocument } from '../store/document.ts';
import { inScope, type Transaction } from '../store/transaction.ts';
import { LEASE_MS, NO_MESSAGES, type SentMessages } from './sent-messages.ts';
import { place } from './updates.ts';

// Each subject is named by the job that delivers it.

const MESSAGES = new StoredDocument<Job, SentMessages>({
  name: 'record of sent messages',
  key: ({ id }) => `messages:${id}`,
  schema: z.object({ slots: z.object({}), deletions: z.array(z.unknown()) }),
});

/**
 * The edition that a commit has asked to be shown, for as long as the job exists. After that it is
 * false, since Redis takes more commands to delete and create a document than to change it.
 */
const OWED = new StoredDocument<Job, number | false>({
  name: 'owed edition',
  key: ({ id }) => `owed:${id}`,
  schema: z.number().or(z.literal(false)),
});

export interface DeliveryDecision {
  readonly messages: SentMessages;
  /** When the subject's delivery job is next due. Null: nothing more is owed. */
  readonly dueAt: number | null | 'unchanged';
}

/** The committing process delivers at once, so the job falls due only if it fails to. */
export function oweDelivery(tx: Transaction, job: Job, edition: number, now: number): void {
  OWED.write(tx, job, edition);
  scheduleJob(tx, job, now + LEASE_MS);
}

/**
 * Takes a free lease in the commit itself, which spares the delivery that follows a write. Call it
 * before `oweDelivery`: Redis lists afresh any document that is written unread.
 */
export async function takeLease(
  tx: Transaction,
  job: Job,
  { edition, holder, now }: { edition: number; holder: string; now: number },
): Promise<void> {
  await tx.getMany([MESSAGES.key(job), OWED.key(job)]);
  const messages = await readMessages(tx, job);
  if (messages.lease) return;
  MESSAGES.write(tx, job, { ...messages, edition, lease: { holder, until: now + LEASE_MS } });
}

const readOwed = async (tx: Transaction, job: Job): Promise<number | null> => {
  const owed = await OWED.read(tx, job);
  return owed === false ? null : owed;
};

export const isDeliveryOwed = async (tx: Transaction, job: Job): Promise<boolean> =>
  (await readOwed(tx, job)) !== null;

export const loadMessages = async (database: Database, job: Job): Promise<SentMessages> =>
  (await MESSAGES.load(database, job)) ?? NO_MESSAGES;

export const cachedMessages = (database: Database, job: Job): SentMessages | null =>
  MESSAGES.cached(database, job);

/** A damaged record counts as empty, since the messages can be posted again. */
export const readMessages = async (tx: Transaction, job: Job): Promise<SentMessages> =>
  (await MESSAGES.read(tx, job)) ?? NO_MESSAGES;

export const saveMessages = (tx: Transaction, job: Job, messages: SentMessages): void =>
  MESSAGES.write(tx, job, messages);

/** Puts a public message that the outbox has posted into a slot, so that it is kept up to date. */
export async function adoptMessage(
  tx: Transaction,
  job: Job,
  slot: string,
  messageId: string,
): Promise<void> {
  const adopt = place(slot, { messageId, token: null, isPublic: true });
  saveMessages(tx, job, adopt(await readMessages(tx, job)));
}

export function removeDelivery(tx: Transaction, job: Job): void {
  MESSAGES.write(tx, job, null);
  OWED.write(tx, job, null);
  removeJob(tx, job);
}

/** For a subject that turns out to be gone. */
export const abandonDelivery = (database: Database, job: Job): Promise<void> =>
  inScope(database, job.scopeId, (tx) => removeDelivery(tx, job));

/**
 * Saves a subject's messages and its job in one write. `decide` runs again if the messages or the
 * owed edition have changed meanwhile. Null if nothing is stored of the subject.
 */
export const updateMessages = (
  database: Database,
  job: Job,
  decide: (messages: SentMessages, owed: number | null) => DeliveryDecision,
): Promise<DeliveryDecision | null> =>
  inScope(database, job.scopeId, async (tx) => {
    const [record, owedText] = await tx.getMany([MESSAGES.key(job), OWED.key(job)]);
    if (record === null && owedText === null) return null;
    const owed = await readOwed(tx, job);
    const decision = decide(await readMessages(tx, job), owed);
    const { messages, dueAt } = decision;
    MESSAGES.write(tx, job, messages);
    OWED.write(tx, job, dueAt === null ? false : (owed ?? messages.edition));
    if (typeof dueAt === 'number') scheduleJob(tx, job, dueAt);
    else if (dueAt === null && owedText !== 'false') removeJob(tx, job);
    return decision;
  });
