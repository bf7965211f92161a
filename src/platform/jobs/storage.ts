import type { Job, JobFailure, ScheduledJob } from './job.ts';

export type Outage = readonly [from: number, to: number];

/** What the processes of one shard tell each other. */
export interface Pulse {
  /** When a process last wrote this. After a crash, the outage is counted from here. */
  readonly beatAt: number;
  /** In order, and apart from each other. */
  readonly outages: readonly Outage[];
  /** By process: until when it may be writing jobs that the others have not seen. */
  readonly activeUntil?: Readonly<Record<string, number>>;
}

/** Hears what this process does to the store, whichever part of it does so. */
export interface StoreWatcher {
  scheduled(job: ScheduledJob): void;
  removed(job: Job): void;
  failed(call: 'read' | 'write'): void;
}

export interface JobStore {
  /** Returns a way to stop watching. */
  watch(watcher: StoreWatcher): () => void;
  /** The jobs of the given scopes that are due by some moment. */
  due(by: number, serves: (scopeId: string) => boolean): Promise<ScheduledJob[]>;

  /** For a job that goes with no other change. */
  schedule(job: Job, dueAt: number): Promise<void>;
  remove(job: Job): Promise<void>;

  /** Counts a failure, and replaces the job with a retry. */
  fail(job: Job, error: string, retryAt: (attempts: number) => number): Promise<void>;
  /** Removes a retry that has succeeded, and its count of failures. */
  recover(job: Job): Promise<void>;
  failures(): Promise<JobFailure[]>;

  pulse(shard: number): Promise<Pulse | null>;
  beat(shard: number, next: (pulse: Pulse | null) => Pulse): Promise<Pulse>;
}
