import PQueue from 'p-queue';
import { type Clock, MINUTE_MS, SECOND_MS } from '../../base/clock.ts';
import { nextSlice } from '../../base/slices.ts';
import type { Job } from './job.ts';
import type { Uptime } from './uptime.ts';
import { Worker, type WorkerOptions } from './worker.ts';

/** The loop's own pace. An idle round sends nothing to the store. */
const TICK_MS = 2 * SECOND_MS;
/** A timer that is later than this means that the process was frozen. */
const FROZEN_MS = 1.5 * SECOND_MS;
/** How often the pulse is read, to learn whether another process is at work. */
const READ_MS = 12 * SECOND_MS;
/** A sweep asks every partition, so a process that is alone makes few. */
const SWEEP_MS = 20 * MINUTE_MS;
/** Jobs that are due later get no timer until a later sweep. */
const HORIZON_MS = SWEEP_MS + MINUTE_MS;
/** After a long outage a sweep finds a job for every scope, too many for one turn of the event loop. */
const JOBS_PER_SLICE = 250;

interface SchedulerOptions extends Pick<WorkerOptions, 'store' | 'clock' | 'handlers'> {
  readonly uptime: Uptime;
  /** Reads whatever else another process may have written. */
  readonly beforeSweep?: () => Promise<unknown>;
  readonly report: (error: unknown, job?: Job) => void;
}

/**
 * Tells the worker of jobs. A process hears of those that it writes itself, and sweeps the store for
 * the rest: at login, after a store failure, while another process is at work, and now and then.
 */
export class Scheduler {
  readonly #options: SchedulerOptions;
  readonly #clock: Clock;
  readonly #worker: Worker;
  readonly #polls = new PQueue({ concurrency: 1 });
  readonly #unwatch: () => void;
  #cancelTick: () => void;
  #readAt = 0;
  /** When the next full sweep is due. */
  #sweepAt = 0;
  #atLogin = false;
  #wasShared = false;

  constructor(options: SchedulerOptions) {
    const { store, clock, uptime } = options;
    this.#options = options;
    this.#clock = noticingFreezes(clock, uptime);
    this.#worker = new Worker({
      ...options,
      clock: this.#clock,
      serves: (scopeId) => uptime.serves(scopeId),
      onRun: () => this.noteActivity(),
    });
    this.#unwatch = store.watch({
      scheduled: (job) => {
        uptime.noteStoreRecovery();
        if (job.dueAt <= clock.now() + HORIZON_MS) this.#worker.schedule(job);
        else this.#worker.cancel(job);
      },
      removed: (job) => this.#worker.cancel(job),
      failed: (call) => {
        uptime.noteStoreFailure(call);
        this.#sweepAt = 0;
      },
    });
    this.#cancelTick = this.#nextTick();
  }

  /** For when a shard has logged in: runs what is overdue, and what a crash cut short. */
  catchUp(): void {
    this.#atLogin = true;
    this.#sweepAt = 0;
    this.#requestPoll();
  }

  /** For before any work that may write a job, so that the other processes look for it. */
  noteActivity(): void {
    if (this.#options.uptime.noteActivity()) this.#requestPoll();
  }

  get isIdle(): boolean {
    return this.#polls.pending === 0 && this.#worker.isIdle;
  }

  async idle(): Promise<void> {
    await this.#polls.onIdle();
    await this.#worker.idle();
  }

  async stop(): Promise<void> {
    const { uptime, report } = this.#options;
    this.#unwatch();
    this.#cancelTick();
    this.#worker.stop();
    await this.idle();
    // The next login counts its outage from this beat.
    await uptime.beat().catch(report);
  }

  #nextTick(): () => void {
    return this.#clock.after(TICK_MS, () => {
      this.#cancelTick = this.#nextTick();
      this.#requestPoll();
    });
  }

  #requestPoll(): void {
    if (this.#polls.size === 0)
      void this.#polls.add(() => this.#poll().catch(this.#options.report));
  }

  async #poll(): Promise<void> {
    const { clock, uptime } = this.#options;
    const now = clock.now();
    const beats = uptime.needsBeat || now >= this.#sweepAt;
    if (beats || this.#wasShared || now >= this.#readAt + READ_MS) {
      this.#readAt = now;
      await (beats ? uptime.beat() : uptime.read());
    }
    if (this.#wasShared && !uptime.isShared) this.#sweepAt = 0;
    this.#wasShared = uptime.isShared;

    if (now >= this.#sweepAt) {
      // A failure of the sweep itself sets this back to zero.
      this.#sweepAt = now + SWEEP_MS;
      await this.#sweep(now + HORIZON_MS);
    } else if (uptime.isShared) await this.#sweep(now + 2 * TICK_MS);
  }

  async #sweep(by: number): Promise<void> {
    const { store, uptime, beforeSweep } = this.#options;
    const atLogin = this.#atLogin;
    await beforeSweep?.();
    const jobs = await store.due(by, (scopeId) => uptime.serves(scopeId));
    if (atLogin) this.#atLogin = false;
    for (const [index, job] of jobs.entries()) {
      this.#worker.offer(job, { atLogin });
      if ((index + 1) % JOBS_PER_SLICE === 0) await nextSlice();
    }
  }
}

/** Notes the outage before any late task runs, since that task may be a player's deadline. */
const noticingFreezes = (clock: Clock, uptime: Uptime): Clock => ({
  now: () => clock.now(),
  yieldToIo: () => clock.yieldToIo(),
  after: (ms, task) =>
    clock.after(ms, (lateMs) => {
      if (lateMs > FROZEN_MS) uptime.noteOutage([clock.now() - lateMs - TICK_MS, clock.now()]);
      task(lateMs);
    }),
});
