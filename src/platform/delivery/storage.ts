import type { Job } from '../jobs/job.ts';
import type { SentMessages } from './sent-messages.ts';

export interface DeliveryDecision {
  readonly messages: SentMessages;
  /** When the subject's delivery job is next due. Null: nothing more is owed. */
  readonly dueAt: number | null;
}

/** Each subject is named by the job that delivers it. */
export interface DeliveryStore {
  load(job: Job): Promise<SentMessages | null>;
  /**
   * Saves a subject's messages and its job in one atomic write, unless `decide` gives null. `owed`
   * is the edition that a commit has asked to be shown. `decide` runs again if either has changed.
   */
  update<Decision extends DeliveryDecision>(
    job: Job,
    decide: (messages: SentMessages | null, owed: number | null) => Decision | null,
  ): Promise<Decision | null>;
  remove(job: Job): Promise<void>;
}
