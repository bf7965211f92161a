import PQueue from 'p-queue';
import { type Clock, SECOND_MS } from '../../base/clock.ts';
import type { PaintQueue } from '../delivery/paint-queue.ts';
import type { Reply } from './reply.ts';

/** So many requests that are no part of a game are handled at once, and the rest refused. */
const MAX_BROWSING = 128;
/** With this many refusals in flight there is a flood, and its refusals need most of the CPU. */
const FLOOD = { refusing: 32, maxBrowsing: 16 };
/** Each refusal in flight holds a connection, so further ones wait. */
export const MAX_REFUSING = 500;
/** Bounds the memory. It is more than those connections can answer in time. */
const MAX_WAITING = 10_000;
/** Discord takes no first response after this. */
const ANSWER_WITHIN_MS = 3 * SECOND_MS;

/** Counts the requests in flight that no game waits for, so that they cannot crowd out moves. */
export class Load {
  readonly #pictures: PaintQueue;
  readonly #clock: Clock;
  readonly #refusals = new PQueue({ concurrency: MAX_REFUSING });
  #browsing = 0;

  constructor(pictures: PaintQueue, clock: Clock) {
    this.#pictures = pictures;
    this.#clock = clock;
  }

  get isFull(): boolean {
    const limit = this.#refusals.pending >= FLOOD.refusing ? FLOOD.maxBrowsing : MAX_BROWSING;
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
  async refuse(send: () => Promise<unknown>): Promise<void> {
    if (this.#refusals.size >= MAX_WAITING) return;
    const lateAt = this.#clock.now() + ANSWER_WITHIN_MS;
    await this.#refusals.add(async () => this.#clock.now() < lateAt && send());
  }
}
