import { partitionOf } from '../../base/scope.ts';
import type { Change, Database, Expected, Item } from '../../platform/store/index.ts';
import { removalOf, transact } from '../../platform/store/index.ts';
import {
  LIVE,
  liveMember,
  removeResult,
  skippedResults,
  tableDocument,
} from '../../table/store/index.ts';
import { historyCutoff, matchExpiry } from '../model/calendar.ts';
import type { Alias } from '../model/stored.ts';
import type { Board } from '../model/tally.ts';
import { DETAIL, SERVER, SUMMARY } from './documents.ts';
import { scheduleExpiry } from './expiry-job.ts';
import { boardAt, boardPrefix, expiriesIndex, indexesOfMatch, matchesIndex } from './keys.ts';

/** Small enough that no write blocks Redis for long. */
const BATCH = 250;
const MATCH_BATCH = 50;
/** Batches of each kind in one run of a scope's job, so that a large scope holds up no other. */
const MAX_BATCHES = 40;
const MAX_PREFIXES = 10;

const UNCONDITIONAL: Expected = new Map();

/** Removing a table also removes it from the partition's list of live tables. */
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

/** `beforeDeleting` is told of the players of each batch of matches. */
export async function expireMatches(
  database: Database,
  scopeId: string,
  now: number,
  beforeDeleting: (alias: Alias) => Promise<void>,
): Promise<void> {
  const partition = partitionOf(scopeId);
  const oldest = { limit: MATCH_BATCH, max: historyCutoff(now) };
  for (const { member: id } of await database.range(partition, skippedResults(scopeId), oldest))
    await transact(database, partition, (tx) => removeResult(tx, { scopeId, id }));
  for (let batches = 0; batches < MAX_BATCHES; batches++) {
    const ids = (await database.range(partition, matchesIndex(scopeId), oldest)).map(
      (e) => e.member,
    );
    if (ids.length === 0) return;
    const refs = ids.map((id) => ({ scopeId, id }));
    // A match's seats never change, so they need not be read in the write that deletes it.
    const summaries = await transact(database, partition, (tx) => SUMMARY.readMany(tx, refs));
    const seats = summaries.flatMap((summary) => summary?.seats ?? []);
    for (const alias of new Set(seats.flatMap((seat) => seat.alias ?? [])))
      await beforeDeleting(alias);
    await transact(database, partition, (tx) => {
      for (const [index, id] of ids.entries()) {
        const summary = summaries[index];
        for (const list of summary ? indexesOfMatch(scopeId, summary) : [matchesIndex(scopeId)])
          tx.unrank(list, id);
        SUMMARY.write(tx, { scopeId, id }, null);
        DETAIL.write(tx, { scopeId, id }, null);
      }
    });
  }
}

/** Clears the days, months and seasons that are over. `spared` is asked once those are known. */
export async function expirePrefixes(
  database: Database,
  scopeId: string,
  now: number,
  spared: () => Promise<readonly Board[]>,
): Promise<void> {
  const partition = partitionOf(scopeId);
  const over = await database.range(partition, expiriesIndex(scopeId), {
    limit: MAX_PREFIXES,
    max: now,
  });
  const hasBoards = over.some(boardAt);
  const kept = hasBoards ? (await spared()).map((board) => `${scopeId}:${boardPrefix(board)}`) : [];
  for (const { member } of over) {
    if (!(await clear(database, partition, member, UNCONDITIONAL, kept))) return;
    await database.write(partition, UNCONDITIONAL, [
      { kind: 'unrank', index: expiriesIndex(scopeId), member },
    ]);
  }
}

/** Moves the scope's job to the next expiry of what is still stored, or removes it. */
export function planExpiry(database: Database, scopeId: string): Promise<void> {
  const partition = partitionOf(scopeId);
  const first = async (index: string): Promise<number> =>
    (await database.range(partition, index, { limit: 1 }))[0]?.score ?? Infinity;
  const next = async (): Promise<number> => {
    const ends = await Promise.all([matchesIndex(scopeId), skippedResults(scopeId)].map(first));
    return Math.min(await first(expiriesIndex(scopeId)), ...ends.map(matchExpiry));
  };
  return transact(database, partition, (tx) => scheduleExpiry(tx, scopeId, next));
}

/**
 * Deletes a bounded amount of a `purging` scope. Each write requires the flag, which is deleted
 * last, so a server that adds the bot again loses no new data.
 */
export async function purge(database: Database, scopeId: string): Promise<void> {
  const partition = partitionOf(scopeId);
  const key = SERVER.key({ scopeId });
  const [mark = null] = await database.read(partition, [key]);
  if (!mark || !SERVER.parse(database, mark)?.purging) return;
  const marked = new Map([[key, mark]]);
  if (await clear(database, partition, `${scopeId}:`, marked))
    await database.write(partition, marked, [{ kind: 'delete', key }]);
}
