import { seatOf, type Table } from '../model/table.ts';
import type { Tables } from '../tables.ts';

/** Whether others wait on this person right now: in a match on a live clock, or called to one. */
export const isPlayingAt = (table: Table, userId: string): boolean =>
  !table.solo &&
  table.setup.pace !== 'slow' &&
  Boolean(table.match || table.booking) &&
  seatOf(table, userId)?.presence === 'here';

/** Those of these users who must not be called to another table. */
export async function playingNow(
  tables: Tables,
  scopeId: string,
  userIds: readonly string[],
): Promise<string[]> {
  const found = userIds.map(async (userId) =>
    (await tables.list(scopeId, userId)).some((table) => isPlayingAt(table, userId)) ? userId : [],
  );
  return (await Promise.all(found)).flat();
}
