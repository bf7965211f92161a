import { type Database, findItems } from '../../platform/store/index.ts';
import { markIfAway } from '../../records/changes/index.ts';
import { matchesIndex, RecordTransaction } from '../../records/store/index.ts';

const WHOLE_SEASON = /^([^:]+):season:\d+:whole:overall:rating$/;

/** A player is marked as away when their last match expires. Format 3 let it expire without that. */
export async function markAbsentees(database: Database, partition: number): Promise<void> {
  const withHistory = new Set<string>();
  const ranked = await findItems(database, partition, '', (item) => {
    if (item.kind !== 'rank') return false;
    if (item.index.includes(':matches:')) withHistory.add(item.index);
    const [, scopeId] = WHOLE_SEASON.exec(item.index) ?? [];
    return scopeId !== undefined && { scopeId, alias: item.member };
  });
  for (const { scopeId, alias } of ranked)
    if (!withHistory.has(matchesIndex(scopeId, alias)))
      await RecordTransaction.run(database, scopeId, (tx) => markIfAway(tx, alias, 0));
}
