import type { Job } from '../../../platform/jobs/job.ts';

/** The job that shows a playback's next position. Its id is the message's. */
export const PLAY_REPLAY = 'play-replay';

/** In one scope at a time. */
export const MAX_PLAYBACKS = 10;

/** A replay that is playing itself in one private message. */
export interface Playback {
  readonly matchId: string;
  readonly channelId: string;
  readonly locale: string;
  /** Of the press that began it, which may edit the message. */
  readonly token: string;
  readonly endsAt: number;
  /** The position to show next. */
  readonly next: { readonly round: number; readonly move: number };
}

export interface PlaybackStore {
  /** False if the scope has too many. */
  start(job: Job, playback: Playback, dueAt: number): Promise<boolean>;
  load(job: Job): Promise<Playback | null>;
  /** Saves a playback's progress, unless it was begun again. False if it has been stopped. */
  advance(job: Job, playback: Playback, dueAt: number): Promise<boolean>;
  stop(job: Job): Promise<void>;
}
