import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import { type Clock, MINUTE_MS } from '../../base/clock.ts';
import type { Thinker } from '../../computer/index.ts';
import type { MatchRecord } from '../../table/model/index.ts';
import { movesOfSeat } from './model/decisions.ts';
import { type ReviewSheet, sheetOf } from './screens/review-sheet.ts';

const AT_ONCE = 2;
/** Past these many reviews in the queue, more are refused. */
export const MOST_QUEUED = { inAll: 500, perPerson: 3 };
/** A review must be shown while the press's token lives, which is 15 minutes. */
export const LONGEST_WAIT_MINUTES = 10;
const SHEETS_KEPT = 100;

export interface AskedReview {
  /** How many reviews come before this one, or 0 if it need not wait. */
  readonly ahead: number;
  /** Null if it was refused, or could not be made in time. */
  readonly sheet: Promise<ReviewSheet | null>;
}

interface Queued {
  readonly userId: string;
  readonly sheet: AskedReview['sheet'];
}

/**
 * Makes reviews in turn, and keeps the latest so that their pages turn at once. A match always gets
 * the same review, so after a restart its buttons simply make it again.
 */
export class Reviews {
  readonly #thinker: Thinker;
  readonly #clock: Clock;
  readonly #queue = new PQueue({ concurrency: AT_ONCE });
  /** In the order of the queue, with those that are being made. */
  readonly #queued = new Map<string, Queued>();
  readonly #sheets = new LRUCache<string, ReviewSheet>({ max: SHEETS_KEPT });
  #isStopped = false;

  constructor(thinker: Thinker, clock: Clock) {
    this.#thinker = thinker;
    this.#clock = clock;
  }

  ask(scopeId: string, record: MatchRecord, seat: number, userId: string): AskedReview {
    const key = `${scopeId}:${record.id}:${seat}`;
    const kept = this.#sheets.get(key);
    if (kept) return { ahead: 0, sheet: Promise.resolve(kept) };
    if (!this.#queued.has(key) && this.#hasRoomFor(userId)) {
      const lastAt = this.#clock.now() + LONGEST_WAIT_MINUTES * MINUTE_MS;
      const sheet = this.#queue
        .add(() => this.#make(key, record, seat, lastAt))
        .finally(() => this.#queued.delete(key));
      this.#queued.set(key, { userId, sheet });
    }
    const place = [...this.#queued.keys()].indexOf(key);
    const sheet = this.#queued.get(key)?.sheet ?? Promise.resolve(null);
    return { ahead: place < AT_ONCE ? 0 : place, sheet };
  }

  /** Refuses those that still wait, so that their players are told before the process ends. */
  stop(): void {
    this.#isStopped = true;
  }

  #hasRoomFor(userId: string): boolean {
    const own = [...this.#queued.values()].filter((one) => one.userId === userId);
    return this.#queued.size < MOST_QUEUED.inAll && own.length < MOST_QUEUED.perPerson;
  }

  async #make(
    key: string,
    record: MatchRecord,
    seat: number,
    lastAt: number,
  ): Promise<ReviewSheet | null> {
    if (this.#isStopped || this.#clock.now() > lastAt) return null;
    const moves = await movesOfSeat(record, seat);
    const review = await this.#thinker.review(moves.decisions);
    if (!review) return null;
    const sheet = sheetOf(moves, review);
    this.#sheets.set(key, sheet);
    return sheet;
  }
}
