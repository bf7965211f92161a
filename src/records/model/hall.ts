import type { RecordStore, RecordTransaction } from './storage.ts';
import type { Board } from './tally.ts';

/** How many past seasons are kept, and how many past months. */
export const MAX_PAST_BOARDS = 120;

/** The board for all games of a season or month that is over. Expiry spares it. */
export interface PastBoard extends Board {
  readonly endedAt: number;
}

export const isSamePeriod = (a: Board, b: Board): boolean =>
  a.season === b.season && a.month?.name === b.month?.name;

/**
 * The hall of fame's boards, newest first. Periods are entered here, on the first look after they
 * end, so that no result pays for it and those begun under an earlier release are found too.
 */
export async function pastBoards(
  store: RecordStore,
  tx: RecordTransaction,
  scopeId: string,
  now: number,
): Promise<PastBoard[]> {
  // In this order: a period leaves the list of expiries only after it has been entered in the hall.
  const { season } = await tx.server();
  const unswept = await store.unswept(scopeId);
  const hall = await tx.hall();

  const seasonEnd = (number: number): number =>
    [...unswept, ...hall].find((board) => board.season === number && !board.month)?.endedAt ?? now;
  const entered: PastBoard[] = [];
  for (const board of unswept) {
    const isClosed = board.season < season;
    const isOver = isClosed || (board.month !== null && board.month.endsAt <= now);
    if (!isOver || hall.some((known) => isSamePeriod(known, board))) continue;
    if ((await store.ranking(scopeId, board, 'rating').countAbove(0)) === 0) continue;
    const endedAt = Math.min(board.endedAt, isClosed ? seasonEnd(board.season) : now);
    // Earlier releases did not note when a season ended.
    entered.push({ ...board, endedAt: endedAt || now });
  }
  if (entered.length === 0) return hall;

  const all = [...entered, ...hall].sort((a, b) => b.season - a.season || b.endedAt - a.endedAt);
  const dropped = [
    all.filter(({ month }) => month).slice(MAX_PAST_BOARDS),
    all.filter(({ month }) => !month).slice(MAX_PAST_BOARDS),
  ].flat();
  for (const board of dropped) tx.dropBoard(board);
  const kept = all.filter((board) => !dropped.includes(board));
  tx.saveHall(kept);
  return kept;
}
