import { z } from 'zod';
import { ALL_PARTITIONS, partitionOf } from '../../base/scope.ts';
import { nextSlice } from '../../base/slices.ts';
import { StoreUnavailable } from '../../base/store-unavailable.ts';
import { type Change, type Database, findItems } from '../store/database.ts';
import { JsonDocument } from '../store/json-document.ts';
import { inScope, type Transaction } from '../store/transaction.ts';
import { type Job, type JobFailure, keyOf, parseKey, type ScheduledJob } from './job.ts';

/** A partition's jobs, by when each is due. */
const JOBS = 'jobs';
/** Followed by a job's key. */
const FAILED = 'failed:';

const PAGE = 200;

export const scheduleJob = (tx: Transaction, job: Job, dueAt: number): void =>
  tx.rank(JOBS, keyOf(job), dueAt);

export const removeJob = (tx: Transaction, job: Job): void => tx.unrank(JOBS, keyOf(job));

/** A job and its retry share one count. A damaged count starts again from nothing. */
const failure = new JsonDocument<Job, JobFailure>({
  name: 'count of failures',
  key: (job) => FAILED + keyOf({ ...job, isRetry: false }),
  partition: ({ scopeId }) => partitionOf(scopeId),
  schema: z.object({ kind: z.string(), attempts: z.int(), error: z.string() }),
});

/** Hears what this process does to the store, whichever part of it does so. */
export interface StoreWatcher {
  scheduled(job: ScheduledJob): void;
  removed(job: Job): void;
  failed(call: 'read' | 'write'): void;
}

/** The same database, which tells the watchers of each job that is written and each failure. */
export function watchedDatabase(database: Database, watchers: ReadonlySet<StoreWatcher>): Database {
  const noting =
    (call: 'read' | 'write') =>
    (error: unknown): never => {
      if (error instanceof StoreUnavailable) for (const watcher of watchers) watcher.failed(call);
      throw error;
    };
  function announce(change: Change): void {
    if (!('member' in change) || change.index !== JOBS) return;
    const job = parseKey(change.member);
    for (const watcher of watchers) {
      if (change.kind === 'rank') watcher.scheduled({ ...job, dueAt: change.score });
      else watcher.removed(job);
    }
  }
  return {
    read: (...args) => database.read(...args).catch(noting('read')),
    range: (...args) => database.range(...args).catch(noting('read')),
    rank: (...args) => database.rank(...args).catch(noting('read')),
    count: (...args) => database.count(...args).catch(noting('read')),
    async write(partition, expected, changes) {
      const written = await database.write(partition, expected, changes).catch(noting('write'));
      if (written) changes.forEach(announce);
      return written;
    },
    scan: (...args) => database.scan(...args),
    snapshot: (partition) => database.snapshot(partition),
    diagnose: () => database.diagnose(),
    close: () => database.close(),
  };
}

export type JobStore = ReturnType<typeof jobStore>;

export function jobStore(database: Database, watchers = new Set<StoreWatcher>()) {
  async function dueIn(partition: number, max: number): Promise<ScheduledJob[]> {
    const jobs: ScheduledJob[] = [];
    // Pages overlap, because jobs that are removed meanwhile move the later ones forward.
    for (let offset = 0; ; offset += PAGE / 2) {
      const page = await database.range(partition, JOBS, { offset, limit: PAGE, max });
      jobs.push(...page.map(({ member, score }) => ({ ...parseKey(member), dueAt: score })));
      if (page.length < PAGE) return jobs;
      await nextSlice();
    }
  }

  return {
    /** Returns a way to stop watching. */
    watch(watcher: StoreWatcher): () => void {
      watchers.add(watcher);
      return () => watchers.delete(watcher);
    },

    /** The jobs of the given scopes that are due by some moment. */
    async due(by: number, serves: (scopeId: string) => boolean): Promise<ScheduledJob[]> {
      const found = await Promise.all(ALL_PARTITIONS.map((partition) => dueIn(partition, by)));
      return found.flat().filter((job) => serves(job.scopeId));
    },

    /** For a job that goes with no other change. */
    schedule: (job: Job, dueAt: number): Promise<void> =>
      inScope(database, job.scopeId, (tx) => scheduleJob(tx, job, dueAt)),

    remove: (job: Job): Promise<void> => inScope(database, job.scopeId, (tx) => removeJob(tx, job)),

    /** Counts a failure, and replaces the job with a retry. */
    fail: (job: Job, error: string, retryAt: (attempts: number) => number): Promise<void> =>
      inScope(database, job.scopeId, async (tx) => {
        const { kind, scopeId, id } = job;
        const attempts = ((await failure.read(tx, job))?.attempts ?? 0) + 1;
        failure.write(tx, job, { kind, scopeId, id, attempts, error });
        if (!job.isRetry) removeJob(tx, job);
        scheduleJob(tx, { ...job, isRetry: true }, retryAt(attempts));
      }),

    /** Removes a retry that has succeeded, and its count of failures. */
    recover: (job: Job): Promise<void> =>
      inScope(database, job.scopeId, (tx) => {
        failure.write(tx, job, null);
        removeJob(tx, job);
      }),

    async failures(): Promise<JobFailure[]> {
      const scans = ALL_PARTITIONS.map((partition) =>
        findItems(
          database,
          partition,
          FAILED,
          (item) => item.kind === 'put' && failure.parse(database, item.value),
        ),
      );
      return (await Promise.all(scans)).flat();
    },
  };
}
