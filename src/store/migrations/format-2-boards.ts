import { oweRoleChange } from '../../records/champion-role.ts';
import { isListed, scoreOf, type Tally } from '../../records/tally.ts';
import type { Database } from '../database.ts';
import { RecordKeys, SERVERS } from '../record-keys.ts';
import { recordTransaction } from '../record-transaction.ts';
import { type Transaction, transact } from '../transaction.ts';

// Formats 1 and 2 ranked every provisional rating below every established one.

const BATCH = 200;

interface Ranked {
  readonly index: string;
  readonly member: string;
}

async function rankAgain(
  tx: Transaction,
  keys: RecordKeys,
  entries: readonly Ranked[],
): Promise<void> {
  const records = recordTransaction(tx, keys);
  const [tallies, unlisted] = await Promise.all([
    tx.getMany(
      entries.map(({ index, member }) => `${index.replace(/rating$/, 'tally')}:${member}`),
    ),
    records.unlisted(),
  ]);
  for (const [at, { index, member }] of entries.entries()) {
    const tally: Tally | null = JSON.parse(tallies[at] ?? 'null');
    const score = tally && isListed(member, unlisted) ? scoreOf(tally, 'rating') : null;
    if (score === null) tx.unrank(index, member);
    else tx.rank(index, member, score);
  }
  await oweRoleChange(records);
}

async function upgradeBoards(
  database: Database,
  partition: number,
  keys: RecordKeys,
): Promise<void> {
  const entries: Ranked[] = [];
  for await (const item of database.scan(partition, `${keys.everything}season:`)) {
    if (item.kind === 'rank' && item.index.endsWith(':rating')) entries.push(item);
  }
  while (entries.length > 0) {
    const batch = entries.splice(-BATCH);
    await transact(database, partition, (tx) => rankAgain(tx, keys, batch));
  }
}

/** Scores every rating board of a partition again from its tallies, past ones included. */
export async function rankBoards(database: Database, partition: number): Promise<void> {
  const scopeIds: string[] = [];
  for await (const item of database.scan(partition, SERVERS)) {
    if (item.kind === 'rank') scopeIds.push(item.member);
  }
  for (const id of scopeIds) await upgradeBoards(database, partition, new RecordKeys(id));
}
