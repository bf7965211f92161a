import { ALL_PARTITIONS, PARTITIONS } from '../../base/scope.ts';
import { StoreUnavailable } from '../../base/store-unavailable.ts';
import type { Change, Database } from '../store/database.ts';
import { inScope, type Transaction, transact } from '../store/transaction.ts';
import { type Job, type JobFailure, keyOf, parseKey, type ScheduledJob } from './job.ts';
import type { JobStore, Pulse, StoreWatcher } from './storage.ts';

/** A partition's jobs, by when each is due. */
const JOBS = 'jobs';
/** Followed by a job's key. */
const FAILED = 'failed:';
/** Followed by a shard's number. */
export const PULSE = 'pulse:';

const PAGE = 200;

export const scheduleJob = (tx: Transaction, job: Job, dueAt: number): void =>
  tx.rank(JOBS, keyOf(job), dueAt);

export const removeJob = (tx: Transaction, job: Job): void => tx.unrank(JOBS, keyOf(job));

const failureKey = (job: Job): string => FAILED + keyOf({ ...job, isRetry: false });

const parse = <T>(text: string | null | undefined): T | null => JSON.parse(text ?? 'null');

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

export function jobStore(database: Database, watchers = new Set<StoreWatcher>()): JobStore {
  async function dueIn(partition: number, max: number): Promise<ScheduledJob[]> {
    const jobs: ScheduledJob[] = [];
    // Pages overlap, because jobs that are removed meanwhile move the later ones forward.
    for (let offset = 0; ; offset += PAGE / 2) {
      const page = await database.range(partition, JOBS, { offset, limit: PAGE, max });
      jobs.push(...page.map(({ member, score }) => ({ ...parseKey(member), dueAt: score })));
      if (page.length < PAGE) return jobs;
    }
  }

  return {
    watch(watcher) {
      watchers.add(watcher);
      return () => watchers.delete(watcher);
    },

    async due(by, serves) {
      const found = await Promise.all(ALL_PARTITIONS.map((partition) => dueIn(partition, by)));
      return found.flat().filter((job) => serves(job.scopeId));
    },

    schedule: (job, dueAt) => inScope(database, job.scopeId, (tx) => scheduleJob(tx, job, dueAt)),

    remove: (job) => inScope(database, job.scopeId, (tx) => removeJob(tx, job)),

    fail: (job, error, retryAt) =>
      inScope(database, job.scopeId, async (tx) => {
        const { kind, scopeId, id } = job;
        const attempts = (parse<JobFailure>(await tx.get(failureKey(job)))?.attempts ?? 0) + 1;
        const failure: JobFailure = { kind, scopeId, id, attempts, error };
        tx.put(failureKey(job), JSON.stringify(failure));
        if (!job.isRetry) removeJob(tx, job);
        scheduleJob(tx, { ...job, isRetry: true }, retryAt(attempts));
      }),

    recover: (job) =>
      inScope(database, job.scopeId, (tx) => {
        tx.delete(failureKey(job));
        removeJob(tx, job);
      }),

    async failures() {
      const failures: JobFailure[] = [];
      for (const partition of ALL_PARTITIONS) {
        for await (const item of database.scan(partition, FAILED)) {
          if (item.kind === 'put') failures.push(JSON.parse(item.value));
        }
      }
      return failures;
    },

    pulse: async (shard) => parse((await database.read(shard % PARTITIONS, [PULSE + shard]))[0]),

    beat: (shard, next) =>
      transact(database, shard % PARTITIONS, async (tx) => {
        const pulse = next(parse<Pulse>(await tx.get(PULSE + shard)));
        tx.put(PULSE + shard, JSON.stringify(pulse));
        return pulse;
      }),
  };
}
