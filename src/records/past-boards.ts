import type { PastBoard } from './model/tally.ts';
import { isSamePeriod } from './model/tally.ts';
import { PAST_BOARDS } from './store/documents.ts';
import type { RecordTransaction } from './store/transaction.ts';

/** How many past seasons are kept, and how many past months. */
export const MAX_PAST_BOARDS = 120;

/**
 * The boards that are kept of past seasons and months, newest first. A period is entered on the
 * first look after it ends, so that applying a result never has to.
 */
export async function pastBoards(
  tx: RecordTransaction,
  now: number,
): Promise<readonly PastBoard[]> {
  // In this order: a period leaves the list of expiries only after it has been entered here.
  const { season } = await tx.server();
  const unswept = await tx.unswept();
  const stored = (await PAST_BOARDS.read(tx.raw, tx)) ?? [];

  const seasonEnd = (number: number): number =>
    [...unswept, ...stored].find((board) => board.season === number && !board.month)?.endedAt ??
    now;
  const entered: PastBoard[] = [];
  for (const board of unswept) {
    const isClosed = board.season < season;
    const isOver = isClosed || (board.month !== null && board.month.endsAt <= now);
    if (!isOver || stored.some((known) => isSamePeriod(known, board))) continue;
    if ((await tx.ranking(board, 'rating').count()) === 0) continue;
    const endedAt = Math.min(board.endedAt, isClosed ? seasonEnd(board.season) : now);
    entered.push({ ...board, endedAt });
  }
  if (entered.length === 0) return stored;

  const all = [...entered, ...stored].sort((a, b) => b.season - a.season || b.endedAt - a.endedAt);
  const dropped = [
    all.filter(({ month }) => month).slice(MAX_PAST_BOARDS),
    all.filter(({ month }) => !month).slice(MAX_PAST_BOARDS),
  ].flat();
  for (const board of dropped) tx.dropBoard(board);
  const kept = all.filter((board) => !dropped.includes(board));
  PAST_BOARDS.write(tx.raw, tx, kept);
  return kept;
}
