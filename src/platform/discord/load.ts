import { type Clock, SECOND_MS } from '../../base/clock.ts';
import type { PaintQueue } from '../delivery/paint-queue.ts';
import type { Reply } from './reply.ts';

/** So many requests that are no part of a game are handled at once, and the rest refused. */
const MAX_BROWSING = 128;
/** With this many refusals in flight there is a flood, and its refusals need most of the CPU. */
const FLOOD = { refusing: 32, maxBrowsing: 16 };
/** Each refusal in flight holds a connection, so further ones wait. */
export const MAX_REFUSING = 500;
/** Leaves time for the call within Discord's three seconds, and bounds the memory. */
const LONGEST_WAIT_MS = 2 * SECOND_MS;

/** Counts the requests in flight that no game waits for, so that they cannot crowd out moves. */
export class Load {
  readonly #pictures: PaintQueue;
  readonly #clock: Clock;
  /** Refusals without a connection, oldest first. */
  readonly #waiting: { lateAt: number; resolve(isFree: boolean): void }[] = [];
  #refusing = 0;
  #browsing = 0;

  constructor(pictures: PaintQueue, clock: Clock) {
    this.#pictures = pictures;
    this.#clock = clock;
  }

  get isFull(): boolean {
    const limit = this.#refusing >= FLOOD.refusing ? FLOOD.maxBrowsing : MAX_BROWSING;
    return this.#browsing >= limit || this.#pictures.isBusy;
  }

  /** A request no longer counts once it waits in a queue, which has its own limit. */
  async browse(work: Promise<unknown>, reply: Pick<Reply, 'onWaiting'>): Promise<void> {
    const waiting = new Promise<void>((resolve) => {
      reply.onWaiting = resolve;
    });
    this.#browsing++;
    await Promise.race([work, waiting]).finally(() => this.#browsing--);
    await work;
  }

  /** Sends a refusal when a connection is free, unless it is too late by then. */
  async refuse(createdAt: number, send: () => Promise<unknown>): Promise<void> {
    if (this.#refusing < MAX_REFUSING) this.#refusing++;
    else if (!(await this.#connection(createdAt))) return;
    try {
      await send();
    } finally {
      // The newest goes first: in order of arrival, a process that cannot keep up would answer all too late.
      this.#dropLate();
      const next = this.#waiting.pop();
      if (next) next.resolve(true);
      else this.#refusing--;
    }
  }

  /** True when a refusal that has ended hands its connection on. */
  #connection(createdAt: number): Promise<boolean> {
    this.#dropLate();
    // From its creation, since a process that is behind also reads the gateway late.
    const lateAt = Math.min(createdAt, this.#clock.now()) + LONGEST_WAIT_MS;
    return new Promise((resolve) => this.#waiting.push({ lateAt, resolve }));
  }

  #dropLate(): void {
    const now = this.#clock.now();
    while ((this.#waiting[0]?.lateAt ?? Infinity) <= now) this.#waiting.shift()?.resolve(false);
  }
}
