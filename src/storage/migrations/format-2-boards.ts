import type { Database } from '../../platform/store/database.ts';
import { type Transaction, transact } from '../../platform/store/transaction.ts';
import { isListed, scoreOf } from '../../records/model/tally.ts';
import { TALLY, UNLISTED } from '../../records/store/documents.ts';

// Formats 1 and 2 ranked every provisional rating below every established one.

const BATCH = 200;

interface Ranked {
  readonly index: string;
  readonly member: string;
}

async function rankAgain(
  tx: Transaction,
  scopeId: string,
  entries: readonly Ranked[],
): Promise<void> {
  const [tallies, unlisted] = await Promise.all([
    tx.getMany(
      entries.map(({ index, member }) => `${index.replace(/rating$/, 'tally')}:${member}`),
    ),
    UNLISTED.read(tx, { scopeId }),
  ]);
  for (const [at, { index, member }] of entries.entries()) {
    const tally = TALLY.parse(tx, tallies[at] ?? null);
    const score = tally && isListed(member, unlisted ?? []) ? scoreOf(tally, 'rating') : null;
    if (score === null) tx.unrank(index, member);
    else tx.rank(index, member, score);
  }
}

/** Scores every rating board of a scope again from its tallies, past ones included. */
export async function rankBoards(
  database: Database,
  partition: number,
  scopeId: string,
): Promise<void> {
  const entries: Ranked[] = [];
  for await (const item of database.scan(partition, `${scopeId}:season:`)) {
    if (item.kind === 'rank' && item.index.endsWith(':rating')) entries.push(item);
  }
  while (entries.length > 0) {
    const batch = entries.splice(-BATCH);
    await transact(database, partition, (tx) => rankAgain(tx, scopeId, batch));
  }
}
