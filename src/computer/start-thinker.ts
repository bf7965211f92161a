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
import type { Runner } from './worker/jobs.ts';
import { spawnWorker, Thread } from './worker/thread.ts';

/** A search that is not back by then is not waited for. */
const MOVE_DEADLINE_MS = 900;
const HINT_DEADLINE_MS = 5000;
const REVIEW_DEADLINE_MS = 30_000;
export const MOST_SEARCHES = 64;
export const MOST_REVIEWS = 2;

/** So many searches may wait before they are made cheaper; beyond it they share that much effort. */
const MOST_AT_FULL_EFFORT = 3;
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
  private reviews = 0;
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
    if (this.reviewJobs.size >= MOST_SEARCHES) return null;
    return this.enqueue(this.reviewJobs, performance.now() + HINT_DEADLINE_MS, () =>
      this.thread.run({ name: 'hint', input: [view] }),
    ).catch(() => null);
  }

  async review(decisions: readonly Decision[]): Promise<Review | null> {
    if (this.reviews >= MOST_REVIEWS) return null;
    const deadline = performance.now() + REVIEW_DEADLINE_MS;
    const run: Runner = (job) =>
      this.enqueue(this.reviewJobs, deadline, () => this.thread.run(job));
    this.reviews++;
    try {
      return await reviewWith(run, decisions);
    } catch (error) {
      if (!(error instanceof Busy)) this.onError(error);
      return null;
    } finally {
      this.reviews--;
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.thread.stop(new Busy());
  }

  private async search(view: SeatView, name: 'hard' | 'master'): Promise<Move | undefined> {
    if (this.searches.size >= MOST_SEARCHES) return undefined;
    const found = await this.enqueue(this.searches, performance.now() + MOVE_DEADLINE_MS, () => {
      const effort = FULL_EFFORT * Math.min(1, MOST_AT_FULL_EFFORT / (this.searches.size + 1));
      return this.thread.run({ name, input: [view, effort] });
    }).catch(() => undefined);
    return found && view.moves.find((legal) => sameMove(legal, found));
  }

  /** Rejects with `Busy` at the deadline, or as soon as it is plain that there will be no answer. */
  private enqueue<T>(queue: Set<Task>, deadline: number, work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        queue.delete(task);
        reject(new Busy());
      };
      const timer = setTimeout(giveUp, deadline - performance.now());
      const task: Task = async () => {
        try {
          if (!this.closed && performance.now() >= this.restUntil && performance.now() < deadline)
            resolve(await work());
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

  /** A search always goes ahead of a review's next job. */
  private async drain(): Promise<void> {
    if (this.working) return;
    this.working = true;
    for (;;) {
      const queue = this.searches.size > 0 ? this.searches : this.reviewJobs;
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
