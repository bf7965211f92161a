import { Routes } from 'discord.js';
import { SECOND_MS } from '../../base/clock.ts';
import type { Job, JobHandler } from '../../platform/jobs/job.ts';
import type { CheckServices } from './services.ts';

/** Deletes a public test message that its step did not, as after a crash. */
export const DELETE_TEST_MESSAGE = 'delete-test-message';

/** Longer than any step keeps a message up. */
export const CLEAN_UP_AFTER_MS = 30 * SECOND_MS;

export const cleanUpJob = (scopeId: string, channelId: string, messageId: string): Job => ({
  kind: DELETE_TEST_MESSAGE,
  scopeId,
  id: `${channelId}-${messageId}`,
});

export const cleanUpHandler = ({ api, jobs, clock }: CheckServices): JobHandler => ({
  concurrency: 2,
  async run(job) {
    const [channelId = '', messageId = ''] = job.id.split('-');
    const route = Routes.channelMessage(channelId, messageId);
    const answer = await api({ method: 'DELETE', route, by: 'bot', scopeId: job.scopeId });
    const isPassing = !answer.ok && ['limited', 'unsure'].includes(answer.refusal.kind);
    await (isPassing ? jobs.schedule(job, clock.now() + CLEAN_UP_AFTER_MS) : jobs.remove(job));
  },
});
