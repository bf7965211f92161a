/** Work that is owed. It is stored with the change that causes it, and may run more than once. */
export interface Job {
  readonly kind: string;
  readonly scopeId: string;
  /** What the job is about, such as a table. */
  readonly id: string;
  /** A retry has its own schedule, so that a failure never delays the job's next regular run. */
  readonly isRetry?: boolean;
}

export interface ScheduledJob extends Job {
  readonly dueAt: number;
}

export interface JobHandler {
  /** How many jobs of this kind run at once. */
  readonly concurrency: number;
  /** Jobs due within this long of a login run at once, since their process may have crashed. */
  readonly takeOverMs?: number;
  /** Must reschedule or remove the job, in the same write as its work. */
  run(job: Job, options: { readonly takeOver: boolean }): Promise<void>;
}

/** By kind of job. */
export type JobHandlers = Readonly<Record<string, JobHandler>>;

export interface JobFailure extends Job {
  readonly attempts: number;
  /** The last error's message. */
  readonly error: string;
}

const MAX_ATTEMPTS = 5;

/** `doctor` lists such a job, and it is retried only once an hour. */
export const isSetAside = ({ attempts }: Pick<JobFailure, 'attempts'>): boolean =>
  attempts >= MAX_ATTEMPTS;

export const keyOf = ({ scopeId, kind, id, isRetry }: Job): string =>
  [scopeId, kind, id, ...(isRetry ? ['retry'] : [])].join(':');

export function parseKey(key: string): Job {
  const [scopeId = '', kind = '', id = '', retry] = key.split(':');
  return { scopeId, kind, id, isRetry: retry !== undefined };
}
