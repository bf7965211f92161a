import PQueue from 'p-queue';
import { type Clock, HOUR_MS, SECOND_MS } from '../../base/clock.ts';
import { StoreUnavailable } from '../../base/store-unavailable.ts';
import { isSetAside, type Job, type JobHandlers, keyOf, type ScheduledJob } from './job.ts';
import type { JobStore } from './store.ts';

export interface WorkerOptions {
  readonly store: JobStore;
  readonly clock: Clock;
  readonly handlers: JobHandlers;
  readonly serves: (scopeId: string) => boolean;
  readonly onRun: () => void;
  readonly report: (error: unknown, job: Job) => void;
}

interface Run {
  readonly done: Promise<void>;
  /** The job was scheduled again while it ran. */
  next?: ScheduledJob;
}

const retryDelayMs = (attempts: number): number =>
  isSetAside({ attempts }) ? HOUR_MS : SECOND_MS * 2 ** attempts;

/** Keeps a timer for each job that it is told of, and runs it. No kind of job waits for another. */
export class Worker {
  readonly #options: WorkerOptions;
  readonly #queues = new Map<string, PQueue>();
  readonly #timers = new Map<string, { dueAt: number; cancel: () => void }>();
  readonly #runs = new Map<string, Run>();
  #stopped = false;

  constructor(options: WorkerOptions) {
    this.#options = options;
    for (const [kind, { concurrency }] of Object.entries(options.handlers))
      this.#queues.set(kind, new PQueue({ concurrency }));
  }

  schedule(job: ScheduledJob): void {
    const { clock } = this.#options;
    const key = keyOf(job);
    this.cancel(job);
    const run = this.#runs.get(key);
    const delayMs = job.dueAt - clock.now();
    if (this.#stopped) return;
    if (run) run.next = job;
    else if (delayMs <= 0) this.#start(job, false);
    else {
      const cancel = clock.after(delayMs, () => this.schedule(job));
      this.#timers.set(key, { dueAt: job.dueAt, cancel });
    }
  }

  /** For a job that a sweep has read. What this process wrote meanwhile may be due sooner. */
  offer(job: ScheduledJob, { atLogin }: { atLogin: boolean }): void {
    const { handlers, clock } = this.#options;
    const key = keyOf(job);
    const run = this.#runs.get(key);
    const takeOverMs = atLogin && !job.isRetry ? handlers[job.kind]?.takeOverMs : undefined;
    if (takeOverMs && !run && job.dueAt <= clock.now() + takeOverMs) this.#start(job, true);
    else if (job.dueAt < ((run?.next ?? this.#timers.get(key))?.dueAt ?? Infinity))
      this.schedule(job);
  }

  cancel(job: Job): void {
    const key = keyOf(job);
    const run = this.#runs.get(key);
    if (run) run.next = undefined;
    this.#timers.get(key)?.cancel();
    this.#timers.delete(key);
  }

  get isIdle(): boolean {
    return this.#runs.size === 0;
  }

  async idle(): Promise<void> {
    while (!this.isIdle) await Promise.all([...this.#runs.values()].map(({ done }) => done));
  }

  stop(): void {
    this.#stopped = true;
    for (const { cancel } of this.#timers.values()) cancel();
  }

  #start(job: Job, takeOver: boolean): void {
    const key = keyOf(job);
    // A job of a feature that is not installed stays in the store.
    const queue = this.#queues.get(job.kind);
    if (!queue) return;
    const done = queue
      .add(() => this.#run(job, takeOver))
      .catch((error: unknown) => this.#options.report(error, job))
      .finally(() => {
        const next = this.#runs.get(key)?.next;
        this.#runs.delete(key);
        if (next) this.schedule(next);
      });
    this.#runs.set(key, { done });
  }

  async #run(job: Job, takeOver: boolean): Promise<void> {
    const { store, clock, handlers, serves, onRun, report } = this.#options;
    if (this.#stopped || !serves(job.scopeId)) return;
    onRun();
    const { kind, scopeId, id } = job;
    try {
      await handlers[kind]?.run({ kind, scopeId, id }, { takeOver });
      if (job.isRetry) await store.recover(job);
    } catch (error) {
      report(error, job);
      // An outage is not the job's fault. The sweep that follows every outage finds it again.
      if (error instanceof StoreUnavailable) return;
      const message = error instanceof Error ? error.message : 'unknown error';
      await store.fail(job, message, (attempts) => clock.now() + retryDelayMs(attempts));
    }
  }
}
