import { type Block, type Blocks, serverBlocks } from '../../platform/blocks/index.ts';
import type { Transaction } from '../../platform/store/index.ts';
import type { Table } from '../model/table.ts';
import { arrivalsAt, personalDocument } from './personal.ts';

/** The block of anyone whom a change would seat. The list is read with their settings, in one call. */
export async function blockedArrival(
  blocks: Blocks,
  tx: Transaction,
  before: Table,
  table: Table,
): Promise<Block | undefined> {
  const arrivals = arrivalsAt(before, table);
  if (arrivals.length === 0) return undefined;
  await tx.getMany([serverBlocks.key(table), ...arrivals.map((one) => personalDocument.key(one))]);
  const userIds = arrivals.map(({ userId }) => userId);
  return blocks.among(table.scopeId, userIds, tx);
}
