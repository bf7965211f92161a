import type { Clock } from '../../base/clock.ts';
import { type PastBoard, pastBoards } from './hall.ts';
import { paging } from './paging.ts';
import { type Place, pageOfPlaces } from './places.ts';
import { settleQueue } from './settle.ts';
import type { RecordStore, RecordTransaction } from './storage.ts';
import { PAGE_SIZE, type Page } from './types.ts';

export type PastKind = 'seasons' | 'months';

/** A season or month that is over, and who came first by rating. */
export interface Title {
  readonly board: PastBoard;
  /** Equals share it. Empty if nobody has earned it. */
  readonly champions: readonly Place[];
  /** A season ended during this month, which therefore has more than one board. */
  readonly isPart: boolean;
}

export interface FinalBoard extends Page<Place>, Omit<Title, 'champions'> {}

/** Those in first place, if they have won a match. */
export const championsOn = ({ rows }: Page<Place>): Place[] =>
  rows.filter(({ rank, wins }) => rank === 1 && wins > 0);

const isPartIn = (hall: readonly PastBoard[], { month, endedAt }: PastBoard): boolean =>
  month !== null &&
  (endedAt < month.endsAt || hall.filter((other) => other.month?.name === month.name).length > 1);

/** A transaction on up-to-date records that is given the past boards. */
export async function withHall<Answer>(
  store: RecordStore,
  scopeId: string,
  clock: Clock,
  work: (tx: RecordTransaction, hall: readonly PastBoard[], now: number) => Promise<Answer>,
): Promise<Answer> {
  await settleQueue(store, scopeId);
  return store.open(scopeId, async (tx) => {
    const now = clock.now();
    return work(tx, await pastBoards(store, tx, scopeId, now), now);
  });
}

/** The hall of fame: the seasons and months that are over. */
export class Fame {
  readonly #store: RecordStore;
  readonly #clock: Clock;

  constructor(store: RecordStore, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
  }

  /** Newest first. */
  titles(scopeId: string, kind: PastKind, page: number): Promise<Page<Title>> {
    return withHall(this.#store, scopeId, this.#clock, async (tx, hall) => {
      const boards = hall.filter(({ month }) => (month ? 'months' : 'seasons') === kind);
      const { offset, ...where } = paging(page, boards.length, PAGE_SIZE);
      const titles = boards.slice(offset, offset + PAGE_SIZE).map(async (board) => ({
        board,
        champions: championsOn(await this.#page(tx, scopeId, board, 1)),
        isPart: isPartIn(hall, board),
      }));
      return { ...where, rows: await Promise.all(titles) };
    });
  }

  /** A season's board, or with `month` such as `2030-01` that month's. Null if it is not kept. */
  board(
    scopeId: string,
    season: number,
    month: string | null,
    page = 1,
  ): Promise<FinalBoard | null> {
    return withHall(this.#store, scopeId, this.#clock, async (tx, hall) => {
      const board = hall.find(
        (one) => one.season === season && (one.month?.name ?? null) === month,
      );
      if (!board) return null;
      return {
        ...(await this.#page(tx, scopeId, board, page)),
        board,
        isPart: isPartIn(hall, board),
      };
    });
  }

  /** The latest season that has a champion. */
  reigning(scopeId: string): Promise<Omit<Title, 'isPart'> | null> {
    return withHall(this.#store, scopeId, this.#clock, async (tx, hall) => {
      for (const board of hall.filter(({ month }) => !month)) {
        const champions = championsOn(await this.#page(tx, scopeId, board, 1));
        if (champions.length > 0) return { board, champions };
      }
      return null;
    });
  }

  #page(
    tx: RecordTransaction,
    scopeId: string,
    board: PastBoard,
    page: number,
  ): Promise<Page<Place>> {
    return pageOfPlaces({ store: this.#store, tx, scopeId, board, by: 'rating' }, page);
  }
}
