import { partitionOf } from '../../base/scope.ts';
import {
  type Change,
  type Database,
  type Expected,
  type Item,
  removalOf,
} from '../../platform/store/database.ts';
import { transact } from '../../platform/store/transaction.ts';
import { removeResult, skippedResults } from '../../table/store/result-queue.ts';
import { tableDocument } from '../../table/store/table-document.ts';
import { LIVE, liveMember } from '../../table/store/writes.ts';
import { historyCutoff, matchExpiry } from '../model/calendar.ts';
import type { PastBoard } from '../model/hall.ts';
import type { Server } from '../model/storage.ts';
import type { Board } from '../model/tally.ts';
import { scheduleExpiry } from './expiry-job.ts';
import type { RecordKeys } from './keys.ts';
import { matchIndexesOf, withRecords } from './transaction.ts';

/** Small enough that no write blocks Redis for long. */
const BATCH = 250;
const MATCH_BATCH = 50;
/** Batches of each kind in one run of a scope's job, so that a large scope holds up no other. */
const MAX_BATCHES = 40;
const MAX_PREFIXES = 10;
/** Far more days, months and seasons than can wait to be cleared. */
const MAX_UNSWEPT = 1000;

type Spared = () => Promise<readonly Board[]>;

const UNCONDITIONAL: Expected = new Map();

/** A table is also listed outside its scope's keys. */
function removalsOf(item: Item): Change[] {
  const [scopeId = '', , id = ''] = item.kind === 'put' ? item.key.split(':') : [];
  if (item.kind !== 'put' || item.key !== tableDocument.key({ scopeId, id }))
    return [removalOf(item)];
  return [removalOf(item), { kind: 'unrank', index: LIVE, member: liveMember({ scopeId, id }) }];
}

/** Deletes everything under a prefix except the expected documents and the spared prefixes. False if some is left. */
async function clear(
  database: Database,
  partition: number,
  prefix: string,
  expected: Expected,
  spared: readonly string[] = [],
): Promise<boolean> {
  let batch: Change[] = [];
  let batches = 0;
  for await (const item of database.scan(partition, prefix)) {
    if (item.kind === 'put' && expected.has(item.key)) continue;
    const name = item.kind === 'put' ? item.key : item.index;
    if (spared.some((kept) => name.startsWith(kept))) continue;
    if (batch.push(...removalsOf(item)) < BATCH) continue;
    if (!(await database.write(partition, expected, batch)) || ++batches === MAX_BATCHES)
      return false;
    batch = [];
  }
  return database.write(partition, expected, batch);
}

async function expireMatches(database: Database, keys: RecordKeys, now: number): Promise<void> {
  const { scopeId } = keys;
  const partition = partitionOf(scopeId);
  const oldest = { limit: MATCH_BATCH, max: historyCutoff(now) };
  for (const { member: id } of await database.range(partition, skippedResults(scopeId), oldest))
    await transact(database, partition, (tx) => removeResult(tx, { scopeId, id }));
  for (let batches = 0; batches < MAX_BATCHES; batches++) {
    const ids = (await database.range(partition, keys.matches(), oldest)).map((e) => e.member);
    if (ids.length === 0) return;
    await transact(database, partition, async (tx) => {
      const summaries = await withRecords(tx, keys, (records) => records.summaries(ids));
      for (const [index, id] of ids.entries()) {
        const summary = summaries[index];
        for (const list of summary ? matchIndexesOf(keys, summary) : [keys.matches()])
          tx.unrank(list, id);
        tx.delete(keys.summary(id));
        tx.delete(keys.detail(id));
      }
    });
  }
}

export async function unswept(database: Database, keys: RecordKeys): Promise<PastBoard[]> {
  const all = { limit: MAX_UNSWEPT };
  return (await database.range(partitionOf(keys.scopeId), keys.expiries, all)).flatMap(
    ({ member, score }) => {
      const board = keys.boardAt(member);
      return board ? [{ ...board, endedAt: score }] : [];
    },
  );
}

async function expirePrefixes(
  database: Database,
  keys: RecordKeys,
  now: number,
  spared: Spared,
): Promise<void> {
  const partition = partitionOf(keys.scopeId);
  const over = await database.range(partition, keys.expiries, { limit: MAX_PREFIXES, max: now });
  const hasBoards = over.some(({ member }) => keys.boardAt(member));
  const kept = hasBoards ? (await spared()).map((board) => keys.board(board)) : [];
  for (const { member } of over) {
    if (!(await clear(database, partition, member, UNCONDITIONAL, kept))) return;
    await database.write(partition, UNCONDITIONAL, [
      { kind: 'unrank', index: keys.expiries, member },
    ]);
  }
}

export async function expire(
  database: Database,
  keys: RecordKeys,
  now: number,
  spared: Spared,
): Promise<void> {
  await expireMatches(database, keys, now);
  await expirePrefixes(database, keys, now, spared);
}

export function planExpiry(database: Database, keys: RecordKeys): Promise<void> {
  const partition = partitionOf(keys.scopeId);
  const first = async (index: string): Promise<number> =>
    (await database.range(partition, index, { limit: 1 }))[0]?.score ?? Infinity;
  const next = async (): Promise<number> => {
    const ends = await Promise.all([keys.matches(), skippedResults(keys.scopeId)].map(first));
    return Math.min(await first(keys.expiries), ...ends.map(matchExpiry));
  };
  return transact(database, partition, (tx) => scheduleExpiry(tx, keys, next));
}

/** Each write requires the `purging` flag, deleted last, so a re-added server loses no new data. */
export async function purge(database: Database, keys: RecordKeys): Promise<void> {
  const partition = partitionOf(keys.scopeId);
  const [mark] = await database.read(partition, [keys.server]);
  if (!mark || !(JSON.parse(mark) as Server).purging) return;
  const marked = new Map([[keys.server, mark]]);
  if (await clear(database, partition, keys.everything, marked))
    await database.write(partition, marked, [{ kind: 'delete', key: keys.server }]);
}
