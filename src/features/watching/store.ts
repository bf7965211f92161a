import { partitionOf } from '../../base/scope.ts';
import type { Job } from '../../platform/jobs/job.ts';
import { removeJob, scheduleJob } from '../../platform/jobs/store.ts';
import type { Database } from '../../platform/store/database.ts';
import { inScope } from '../../platform/store/transaction.ts';
import { MAX_PLAYBACKS, type Playback, type PlaybackStore } from './model/playback.ts';

/** A scope's few playbacks share one document, so that their number is checked in the same write. */
type ByMessage = Map<string, Playback>;

export function playbackStore(database: Database): PlaybackStore {
  const change = <T>(job: Job, dueAt: number | null, edit: (all: ByMessage) => T): Promise<T> =>
    inScope(database, job.scopeId, async (tx) => {
      const all = parse(await tx.get(keyOf(job)));
      const answer = edit(all);
      if (all.size > 0) tx.put(keyOf(job), JSON.stringify([...all]));
      else tx.delete(keyOf(job));
      if (dueAt !== null && all.has(job.id)) scheduleJob(tx, job, dueAt);
      else removeJob(tx, job);
      return answer;
    });

  return {
    start: (job, playback, dueAt) =>
      change(job, dueAt, (all) => {
        if (all.has(job.id) || all.size < MAX_PLAYBACKS) all.set(job.id, playback);
        return all.has(job.id);
      }),

    async load(job) {
      const [text] = await database.read(partitionOf(job.scopeId), [keyOf(job)]);
      return parse(text).get(job.id) ?? null;
    },

    advance: (job, playback, dueAt) =>
      change(job, dueAt, (all) => {
        if (all.get(job.id)?.token === playback.token) all.set(job.id, playback);
        return all.has(job.id);
      }),

    stop: (job) => change(job, null, (all) => void all.delete(job.id)),
  };
}

const keyOf = ({ scopeId }: Job): string => `${scopeId}:playbacks`;

const parse = (text: string | null | undefined): ByMessage => new Map(JSON.parse(text ?? '[]'));
