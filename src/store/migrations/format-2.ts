import { ALL_PARTITIONS } from '../../base/scope.ts';
import { NEW_SERVER } from '../../records/storage.ts';
import type { Database } from '../database.ts';
import { RecordKeys } from '../record-keys.ts';
import { recordTransaction } from '../record-transaction.ts';
import { transact } from '../transaction.ts';
import { rankBoards } from './format-2-boards.ts';

const BATCH = 200;

/** Format 2 stored data for some scopes without listing them, so it was never deleted. */
async function enrolScopes(database: Database, partition: number): Promise<void> {
  const found = new Set<string>();
  for await (const item of database.scan(partition, '')) {
    const [, scopeId] = /^(c?\d\w*):/.exec(item.kind === 'put' ? item.key : item.index) ?? [];
    if (scopeId) found.add(scopeId);
  }
  const scopes = [...found].map((scopeId) => new RecordKeys(scopeId));
  for (let from = 0; from < scopes.length; from += BATCH) {
    const batch = scopes.slice(from, from + BATCH);
    await transact(database, partition, async (tx) => {
      const servers = await tx.getMany(batch.map((keys) => keys.server));
      for (const [at, keys] of batch.entries())
        if (!servers[at]) recordTransaction(tx, keys).saveServer(NEW_SERVER);
    });
  }
}

/** Every step may be interrupted, repeated or run by several processes. */
export async function upgradeFormat2(database: Database): Promise<void> {
  for (const partition of ALL_PARTITIONS) await enrolScopes(database, partition);
  await Promise.all(ALL_PARTITIONS.map((partition) => rankBoards(database, partition)));
}
