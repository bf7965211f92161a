import { ALL_PARTITIONS } from '../../base/scope.ts';
import type { Database } from '../../platform/store/database.ts';
import { replaceZeroScores } from './format-1-scores.ts';
import { upgradeFormat1Tables } from './format-1-tables.ts';
import { reshapeDocuments } from './format-2-documents.ts';
import { movePosts } from './format-2-posts.ts';
import { upgradeRecords } from './format-2-records.ts';
import { moveSeasons } from './format-2-seasons.ts';

/**
 * All of these run, in order, on each partition of a store of any older format. A step may be
 * interrupted, repeated or run by several processes, and must leave a damaged document as it is.
 * A change to one document's shape needs no step: add it to `format-2-documents.ts`.
 */
const STEPS: readonly ((database: Database, partition: number) => Promise<void>)[] = [
  upgradeFormat1Tables,
  reshapeDocuments,
  replaceZeroScores,
  upgradeRecords,
  moveSeasons,
  movePosts,
];

export async function migrate(database: Database): Promise<void> {
  for (const step of STEPS)
    await Promise.all(ALL_PARTITIONS.map((partition) => step(database, partition)));
}
