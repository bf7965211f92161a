import type { Worker } from 'node:worker_threads';
import { type Move, type SeatView, sameMove } from '../engine/index.ts';
import { hasChoice } from './candidates.ts';
import type { Level } from './level.ts';
import { PLAYERS } from './players.ts';
import type { Hint } from './review/hint.ts';
import { reviewWith } from './review/review.ts';
import { FULL_EFFORT } from './search/search.ts';
import { simpleMove } from './simple.ts';
import type { Decision, Review, Thinker } from './thinker.ts';
import type { Job, JobName, Output } from './worker/jobs.ts';
import { spawnWorker, Thread } from './worker/thread.ts';

const HINT_DEADLINE_MS = 5000;
/** While searches wait, a review or a hint gets one job after this many of them. */
export const SEARCHES_PER_JOB = 3;
/** After a failure the thread is left alone, so that a lasting fault does not start one per move. */
export const REST_MS = 1000;

export interface ThinkerOptions {
  /** Told of each crash, hang or bug. Play goes on regardless. */
  readonly onError?: (error: unknown) => void;
  readonly spawn?: () => Worker;
}

/** Work that is waiting for the thread. */
type Task = () => Promise<void>;

class Busy extends Error {}

class ThreadThinker implements Thinker {
  private readonly thread: Thread;
  private readonly onError: (error: unknown) => void;
  private readonly searches = new Set<Task>();
  private readonly reviewJobs = new Set<Task>();
  private searchesInARow = 0;
  private working = false;
  private closed = false;
  private restUntil = 0;

  constructor({ onError = () => {}, spawn = spawnWorker }: ThinkerOptions) {
    this.thread = new Thread(spawn);
    this.onError = onError;
  }

  async choose(view: SeatView, level: Level): Promise<Move> {
    try {
      // The lower levels look at one position, which is quicker than asking another thread to.
      if (level === 'easy' || level === 'normal') return PLAYERS[level](view);
      const found = hasChoice(view) ? await this.search(view, level) : null;
      return found ?? PLAYERS.normal(view);
    } catch (error) {
      this.onError(error);
      return simpleMove(view);
    }
  }

  /** It waits with the reviews' jobs, so that live moves go first. */
  async hint(view: SeatView): Promise<Hint | null> {
    return this.enqueue(this.reviewJobs, { name: 'hint', input: [view] }, HINT_DEADLINE_MS).catch(
      () => null,
    );
  }

  async review(decisions: readonly Decision[]): Promise<Review | null> {
    try {
      return await reviewWith((job) => this.enqueue(this.reviewJobs, job), decisions);
    } catch (error) {
      if (!(error instanceof Busy)) this.onError(error);
      return null;
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.thread.stop(new Busy());
  }

  /** It waits its turn, and is never made cheaper. A table has one search at a time, which bounds the queue. */
  private async search(view: SeatView, name: 'hard' | 'master'): Promise<Move | undefined> {
    const found = await this.enqueue(this.searches, { name, input: [view, FULL_EFFORT] }).catch(
      () => undefined,
    );
    return found && view.moves.find((legal) => sameMove(legal, found));
  }

  /** Rejects with `Busy` after `withinMs`, or as soon as it is plain that there will be no answer. */
  private enqueue<Name extends JobName>(
    queue: Set<Task>,
    job: Job<Name>,
    withinMs?: number,
  ): Promise<Output<Name>> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        queue.delete(task);
        reject(new Busy());
      };
      const timer = withinMs && setTimeout(giveUp, withinMs);
      const task: Task = async () => {
        try {
          if (!this.closed && performance.now() >= this.restUntil)
            resolve(await this.thread.run(job));
        } catch (error) {
          this.restUntil = performance.now() + REST_MS;
          if (!(error instanceof Busy)) this.onError(error);
        } finally {
          clearTimeout(timer);
          giveUp();
        }
      };
      queue.add(task);
      void this.drain();
    });
  }

  /** Searches go first, but not so that reviews never move. */
  private async drain(): Promise<void> {
    if (this.working) return;
    this.working = true;
    for (;;) {
      const isReviewsTurn = this.searchesInARow >= SEARCHES_PER_JOB && this.reviewJobs.size > 0;
      const queue = isReviewsTurn || this.searches.size === 0 ? this.reviewJobs : this.searches;
      this.searchesInARow = queue === this.searches ? this.searchesInARow + 1 : 0;
      const [task] = queue;
      if (!task) break;
      queue.delete(task);
      await task();
    }
    this.working = false;
  }
}

/** A thinker with one worker thread, which starts with the first search or review. */
export const startThinker = (options: ThinkerOptions = {}): Thinker => new ThreadThinker(options);
