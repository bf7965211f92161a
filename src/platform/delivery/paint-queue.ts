import PQueue from 'p-queue';
import { type Clock, SECOND_MS } from '../../base/clock.ts';
import { type Painter, paintWith } from '../../render/index.ts';
import type { Picture } from './message.ts';
import { PRIORITIES, type Priority } from './screen.ts';

/** With this many pictures waiting, further ones of that priority are dropped at once. */
const QUEUE_LIMITS: Record<Priority, number> = {
  reply: 30,
  watching: 60,
  public: 90,
  awaited: 120,
};
/** A message waits this long for its picture to be begun, and then goes without it. */
const MAX_WAIT_MS = 0.7 * SECOND_MS;
/** With this many pictures waiting, the bot turns down requests that can wait. */
const BUSY_AT = 20;

/** Paints pictures by priority, and lets taps be handled between any two. */
export class PaintQueue {
  readonly #painter: Painter;
  readonly #clock: Clock;
  readonly #queue = new PQueue({ concurrency: 1 });

  constructor(painter: Painter, clock: Clock) {
    this.#painter = painter;
    this.#clock = clock;
  }

  get isBusy(): boolean {
    return this.#queue.size >= BUSY_AT;
  }

  /** Resolves to null if there is no time for the picture. */
  paint(picture: Picture, priority: Priority): Promise<Buffer | null> {
    if (this.#queue.size >= QUEUE_LIMITS[priority]) return Promise.resolve(null);
    return new Promise((resolve) => {
      let isDropped = false;
      const cancelDrop = this.#clock.after(MAX_WAIT_MS, () => {
        isDropped = true;
        resolve(null);
      });
      const begin = async (): Promise<void> => {
        if (!isDropped) await this.#clock.yieldToIo();
        cancelDrop();
        // Not awaited: a very large picture is prepared in slices, and others are painted meanwhile.
        if (!isDropped) resolve(paintWith(this.#painter, picture));
      };
      void this.#queue.add(begin, { priority: PRIORITIES.indexOf(priority) });
    });
  }
}
