import type { Page } from '../../base/paging.ts';
import { paging } from '../../base/paging.ts';
import { pageOfPlaces, pastBoards, type Records } from '../../records/index.ts';
import { PAGE_SIZE, type PastBoard, type RankedRow } from '../../records/model/index.ts';
import type { RecordTransaction } from '../../records/store/index.ts';
import type { FinalBoard, PastKind, Title } from './model/titles.ts';
import { championsOn, isPartIn } from './model/titles.ts';

const pageOf = (tx: RecordTransaction, board: PastBoard, page: number): Promise<Page<RankedRow>> =>
  pageOfPlaces({ tx, board, by: 'rating' }, page);

/** The hall of fame: the seasons and months that are over. */
export class Fame {
  readonly #records: Records;

  constructor(records: Records) {
    this.#records = records;
  }

  /** Newest first. */
  titles(scopeId: string, kind: PastKind, page: number): Promise<Page<Title>> {
    return this.#records.open(scopeId, async (tx, now) => {
      const hall = await pastBoards(tx, now);
      const boards = hall.filter(({ month }) => (month ? 'months' : 'seasons') === kind);
      const { offset, ...where } = paging(page, boards.length, PAGE_SIZE);
      const titles = boards.slice(offset, offset + PAGE_SIZE).map(async (board) => ({
        board,
        champions: championsOn(await pageOf(tx, board, 1)),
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
    return this.#records.open(scopeId, async (tx, now) => {
      const hall = await pastBoards(tx, now);
      const board = hall.find(
        (one) => one.season === season && (one.month?.name ?? null) === month,
      );
      if (!board) return null;
      return {
        ...(await pageOf(tx, board, page)),
        board,
        isPart: isPartIn(hall, board),
      };
    });
  }

  /** The latest season that has a champion. */
  reigning(scopeId: string): Promise<Omit<Title, 'isPart'> | null> {
    return this.#records.open(scopeId, async (tx, now) => {
      const hall = await pastBoards(tx, now);
      for (const board of hall.filter(({ month }) => !month)) {
        const champions = championsOn(await pageOf(tx, board, 1));
        if (champions.length > 0) return { board, champions };
      }
      return null;
    });
  }
}
