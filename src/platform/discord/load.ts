import type { PaintQueue } from '../delivery/paint-queue.ts';
import type { Reply } from './reply.ts';

/** So many requests that are no part of a game are handled at once, and the rest refused. */
const MAX_BROWSING = 128;
/** With this many refusals in flight there is a flood, and its refusals need most of the CPU. */
const FLOOD = { refusing: 32, maxBrowsing: 16 };
/** Each refusal in flight holds a connection. Past this many, such requests get no response at all. */
export const MAX_REFUSING = 500;

/** Counts the requests in flight that no game waits for, so that they cannot crowd out moves. */
export class Load {
  readonly #pictures: PaintQueue;
  readonly #inFlight = { browsing: 0, refusing: 0 };

  constructor(pictures: PaintQueue) {
    this.#pictures = pictures;
  }

  get canAnswer(): boolean {
    return this.#inFlight.refusing < MAX_REFUSING;
  }

  get isFull(): boolean {
    const { browsing, refusing } = this.#inFlight;
    const limit = refusing >= FLOOD.refusing ? FLOOD.maxBrowsing : MAX_BROWSING;
    return browsing >= limit || this.#pictures.isBusy;
  }

  /** A request no longer counts once it waits in a queue, which has its own limit. */
  browsing(work: Promise<unknown>, reply: Pick<Reply, 'onWaiting'>): Promise<unknown> {
    const waiting = new Promise<void>((resolve) => {
      reply.onWaiting = resolve;
    });
    return this.#count('browsing', Promise.race([work, waiting])).then(() => work);
  }

  refusing(work: Promise<unknown>): Promise<unknown> {
    return this.#count('refusing', work);
  }

  #count(kind: 'browsing' | 'refusing', work: Promise<unknown>): Promise<unknown> {
    this.#inFlight[kind]++;
    return work.finally(() => this.#inFlight[kind]--);
  }
}
