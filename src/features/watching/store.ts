import { z } from 'zod';
import { type Job, removeJob, scheduleJob } from '../../platform/jobs/index.ts';
import { type Database, inScope, type Scoped, StoredDocument } from '../../platform/store/index.ts';

/** The job that shows a playback's next position. Its id is the message's. */
export const PLAY_REPLAY = 'play-replay';

/** In one scope at a time. */
export const MAX_PLAYBACKS = 10;

const playbackSchema = z.object({
  matchId: z.string(),
  channelId: z.string(),
  locale: z.string(),
  /** The token of the press that began it, which may edit the message. */
  token: z.string(),
  endsAt: z.number(),
  /** The position to show next. */
  next: z.object({ round: z.number(), move: z.number() }),
});

/** A replay that is playing itself in one private message. */
type Playback = Readonly<z.infer<typeof playbackSchema>>;

/** A scope's few playbacks share one document, so that their number is checked in the same write. */
const PLAYBACKS = new StoredDocument<Scoped, [messageId: string, Playback][]>({
  name: 'list of playbacks',
  key: () => 'playbacks',
  schema: z.array(z.tuple([z.string(), playbackSchema])),
});

/** True if the job's playback exists afterwards. The job is then due at `dueAt`. */
const change = (
  database: Database,
  job: Job,
  dueAt: number,
  edit: (all: Map<string, Playback>) => void,
): Promise<boolean> =>
  inScope(database, job.scopeId, async (tx) => {
    const all = new Map(await PLAYBACKS.read(tx, job));
    edit(all);
    PLAYBACKS.write(tx, job, all.size > 0 ? [...all] : null);
    if (all.has(job.id)) scheduleJob(tx, job, dueAt);
    else removeJob(tx, job);
    return all.has(job.id);
  });

export type PlaybackStore = ReturnType<typeof playbackStore>;

export const playbackStore = (database: Database) => ({
  load: async (job: Job) => new Map(await PLAYBACKS.load(database, job)).get(job.id),

  /** False if the scope has too many. */
  start: (job: Job, playback: Playback, dueAt: number) =>
    change(database, job, dueAt, (all) => {
      if (all.has(job.id) || all.size < MAX_PLAYBACKS) all.set(job.id, playback);
    }),

  /** Saves a playback's progress, unless it was begun again. False if it has been stopped. */
  advance: (job: Job, playback: Playback, dueAt: number) =>
    change(database, job, dueAt, (all) => {
      if (all.get(job.id)?.token === playback.token) all.set(job.id, playback);
    }),

  stop: async (job: Job) => void (await change(database, job, 0, (all) => all.delete(job.id))),
});
