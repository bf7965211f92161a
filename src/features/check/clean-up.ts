import { Routes } from 'discord.js';
import { z } from 'zod';
import { SECOND_MS } from '../../base/clock.ts';
import type { Core } from '../../bot/feature.ts';
import { type Call, editByToken, isTransient } from '../../platform/delivery/index.ts';
import { type JobHandler, removeJob } from '../../platform/jobs/index.ts';
import { inScope, type Scoped, StoredDocument } from '../../platform/store/index.ts';

export type CheckServices = Pick<Core, 'applicationId' | 'api' | 'clock' | 'database'>;

/** Deletes the public test messages that their steps did not, as after a crash. */
export const DELETE_TEST_MESSAGE = 'delete-test-message';

/** Longer than any step that deletes its own message keeps it up. */
export const CLEAN_UP_AFTER_MS = 30 * SECOND_MS;

const testMessageSchema = z.object({
  channelId: z.string(),
  messageId: z.string(),
  /** Set where the bot is no member, so that only the token that posted it can delete it. */
  token: z.string().optional(),
  dueAt: z.number(),
});

type TestMessage = z.infer<typeof testMessageSchema>;

const TEST_MESSAGES = new StoredDocument<Scoped, TestMessage[]>({
  name: 'list of test messages',
  key: () => 'test-messages',
  schema: z.array(testMessageSchema),
  job: {
    kind: DELETE_TEST_MESSAGE,
    id: () => 'all',
    dueAt: (all) => Math.min(...all.map(({ dueAt }) => dueAt)),
  },
});

/** A message stays listed when its step has deleted it, and the job then finds nothing to do. */
export const changeTestMessages = (
  { database, scopeId }: Pick<CheckServices, 'database'> & Scoped,
  change: (all: readonly TestMessage[]) => TestMessage[],
): Promise<void> =>
  inScope(database, scopeId, async (tx) => {
    const all = change((await TEST_MESSAGES.read(tx, { scopeId })) ?? []);
    TEST_MESSAGES.write(tx, { scopeId }, all.length > 0 ? all : null);
  });

export function cleanUpHandler({ api, applicationId, clock, database }: CheckServices): JobHandler {
  const deletion = ({ channelId, messageId, token }: TestMessage): Call =>
    token
      ? editByToken(applicationId, { value: token, target: messageId }, { method: 'DELETE' })
      : {
          method: 'DELETE',
          route: Routes.channelMessage(channelId, messageId),
          by: 'bot',
          urgency: 'background',
        };

  return {
    concurrency: 2,
    async run(job) {
      const { scopeId } = job;
      const listed = (await TEST_MESSAGES.load(database, job)) ?? [];
      for (const message of listed.filter(({ dueAt }) => dueAt <= clock.now())) {
        const answer = await api({ ...deletion(message), scopeId });
        const again = { ...message, dueAt: clock.now() + CLEAN_UP_AFTER_MS };
        await changeTestMessages({ database, scopeId }, (all) => [
          ...all.filter(({ messageId }) => messageId !== message.messageId),
          ...(isTransient(answer) ? [again] : []),
        ]);
      }
      await inScope(database, scopeId, async (tx) => {
        removeJob(tx, job);
        TEST_MESSAGES.schedule(tx, job, await TEST_MESSAGES.read(tx, job));
      });
    },
  };
}
