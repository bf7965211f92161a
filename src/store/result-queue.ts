import type { Finished } from '../tables/finished.ts';
import type { TableRef } from '../tables/table.ts';
import type { Transaction } from './transaction.ts';

// A table's last write puts its result on the server's queue, and the records take it from there.

export const resultKey = ({ guildId, id }: TableRef): string => `${guildId}:result:${id}`;

/** Match ids by the time at which they ended. */
export const resultQueue = (guildId: string): string => `${guildId}:results`;

export function queueResult(tx: Transaction, finished: Finished): void {
  tx.put(resultKey(finished), JSON.stringify(finished));
  tx.rank(resultQueue(finished.guildId), finished.id, finished.endedAt);
}
