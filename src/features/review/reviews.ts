import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import type { Thinker } from '../../computer/index.ts';
import type { MatchRecord } from '../../table/model/index.ts';
import { movesOfSeat } from './model/decisions.ts';
import { type ReviewSheet, sheetOf } from './screens/review-sheet.ts';

/** Matches are replayed one at a time, and past this many in waiting the rest are refused. */
const MOST_WAITING = 4;
const SHEETS_KEPT = 100;

/**
 * Makes reviews, and keeps the latest so that their pages turn at once. A match always gets the same
 * review, so after a restart its buttons simply make it again.
 */
export class Reviews {
  readonly #thinker: Thinker;
  readonly #replays = new PQueue({ concurrency: 1 });
  readonly #sheets = new LRUCache<string, ReviewSheet>({ max: SHEETS_KEPT });

  constructor(thinker: Thinker) {
    this.#thinker = thinker;
  }

  /** Null when too busy. */
  async of(scopeId: string, record: MatchRecord, seat: number): Promise<ReviewSheet | null> {
    const key = `${scopeId}:${record.id}:${seat}`;
    const kept = this.#sheets.get(key);
    if (kept) return kept;
    if (this.#replays.size >= MOST_WAITING) return null;
    const moves = await this.#replays.add(() => movesOfSeat(record, seat));
    const review = await this.#thinker.review(moves.decisions);
    if (!review) return null;
    const sheet = sheetOf(moves, review);
    this.#sheets.set(key, sheet);
    return sheet;
  }
}
