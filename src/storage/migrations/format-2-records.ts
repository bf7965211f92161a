import { scheduleJob } from '../../platform/jobs/index.ts';
import type { Database, Item, Transaction } from '../../platform/store/index.ts';
import { findItems, parseJson, skipDamaged, transact } from '../../platform/store/index.ts';
import type { Server } from '../../records/model/index.ts';
import { isListed, matchExpiry, NEW_SERVER, scoreOf } from '../../records/model/index.ts';
import {
  NEXT_EXPIRY,
  SERVER,
  SERVERS,
  scheduleExpiry,
  TALLY,
  UNLISTED,
} from '../../records/store/index.ts';
import type { TableRef } from '../../table/model/index.ts';
import { resultDocument, skippedResults } from '../../table/store/index.ts';

const BATCH = 200;

/** Each with the time at which its first record expires. */
type Scopes = readonly (readonly [scopeId: string, at: number])[];

/** Every scope that stores anything. */
async function findScopes(database: Database, partition: number): Promise<Scopes> {
  const found = new Map<string, number>();
  for await (const item of database.scan(partition, '')) {
    const [, scopeId, name] =
      /^(c?\d\w*):(.*)/.exec(item.kind === 'put' ? item.key : item.index) ?? [];
    if (!scopeId) continue;
    const times = [found.get(scopeId) ?? Infinity];
    if (item.kind === 'rank' && name === 'expiries') times.push(item.score);
    if (item.kind === 'rank' && name === 'matches') times.push(matchExpiry(item.score));
    if (item.kind === 'rank' && name === 'results-skipped')
      times.push(matchExpiry(await dateSkipped(database, partition, { scopeId, id: item.member })));
    found.set(scopeId, Math.min(...times));
  }
  return [...found];
}

/** Format 2 did not note when a skipped result ended. One that cannot be read expires at once. */
const dateSkipped = (database: Database, partition: number, ref: TableRef): Promise<number> =>
  transact(database, partition, async (tx) => {
    const endedAt = (await resultDocument.read(tx, ref).catch(skipDamaged))?.endedAt ?? 0;
    tx.rank(skippedResults(ref.scopeId), ref.id, endedAt);
    return endedAt;
  });

/**
 * Format 2 had no expiry jobs, and no entry at all for some scopes. Those count as having the bot
 * until a login finds that they do not, which starts their `REMOVAL_DAYS`.
 */
async function enrolScopes(database: Database, partition: number, scopes: Scopes): Promise<void> {
  for (let from = 0; from < scopes.length; from += BATCH) {
    const batch = scopes.slice(from, from + BATCH);
    await transact(database, partition, async (tx) => {
      await tx.getMany(
        batch.flatMap(([scopeId]) => [SERVER.key({ scopeId }), NEXT_EXPIRY.key({ scopeId })]),
      );
      for (const [scopeId, at] of batch) {
        const text = (await tx.get(SERVER.key({ scopeId }))) ?? JSON.stringify(NEW_SERVER);
        const server = parseJson(text) as Server | undefined;
        // A damaged entry must not stop the bot from starting.
        if (!server) continue;
        SERVER.write(tx, { scopeId }, server);
        if (server.removedAt === null) tx.rank(SERVERS, scopeId, 0);
        else tx.unrank(SERVERS, scopeId);
        await scheduleExpiry(tx, scopeId, (stored) => Math.min(stored, at));
      }
    });
  }
}

/** Format 2 listed every finished tournament in the hall. A tournament's own job indexes it again. */
async function recheckHall(database: Database, partition: number, scopeId: string): Promise<void> {
  const listed = await database.range(partition, `${scopeId}:tournaments`, { limit: 1000 });
  if (listed.length === 0) return;
  await transact(database, partition, async (tx) => {
    for (const { member: id } of listed)
      scheduleJob(tx, { kind: 'run-tournament', scopeId, id }, 0);
  });
}

async function rankAgain(
  tx: Transaction,
  scopeId: string,
  entries: readonly Extract<Item, { kind: 'rank' }>[],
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

/** Formats 1 and 2 ranked provisional ratings below established ones, so every board is scored again. */
async function rankBoards(database: Database, partition: number, scopeId: string): Promise<void> {
  const entries = await findItems(
    database,
    partition,
    `${scopeId}:season:`,
    (item) => item.kind === 'rank' && item.index.endsWith(':rating') && item,
  );
  while (entries.length > 0) {
    const batch = entries.splice(-BATCH);
    await transact(database, partition, (tx) => rankAgain(tx, scopeId, batch));
  }
}

export async function upgradeRecords(database: Database, partition: number): Promise<void> {
  const scopes = await findScopes(database, partition);
  await enrolScopes(database, partition, scopes);
  for (const [scopeId] of scopes) {
    await rankBoards(database, partition, scopeId);
    await recheckHall(database, partition, scopeId);
  }
}
