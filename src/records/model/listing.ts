import { ok, type Result, refuse } from '../../base/result.ts';
import { PRESET_NAMES } from '../../engine/presets/index.ts';
import type { Person } from '../../table/model/table.ts';
import { oweRoleChange } from './champion-role.ts';
import { type PastBoard, pastBoards } from './hall.ts';
import { pairEntriesOf } from './pairs.ts';
import { batchesOf } from './search.ts';
import type { RecordStore, RecordTransaction } from './storage.ts';
import type { Alias } from './stored-seat.ts';
import { boardsOf, isListed, overall } from './tally.ts';
import { type ListingRefusal, MAX_UNLISTED, type Search } from './types.ts';

// An unlisted player is left out of every ranking. Their figures are kept and still updated, so
// their opponents are rated as usual and listing them again loses nothing.

export async function personOf(tx: RecordTransaction, userId: string): Promise<Person | null> {
  const [alias] = await tx.aliases([userId]);
  return (alias && (await tx.people([alias]))[0]) || null;
}

export async function setListed(
  tx: RecordTransaction,
  hall: readonly PastBoard[],
  userId: string,
  listed: boolean,
  now: number,
): Promise<Result<Person, ListingRefusal>> {
  const [[alias], person, unlisted, { season }] = await Promise.all([
    tx.aliases([userId]),
    personOf(tx, userId),
    tx.unlisted(),
    tx.server(),
  ]);
  if (!alias || !person) return refuse({ reason: 'unknown-player' });
  if (listed !== unlisted.includes(alias)) return refuse({ reason: 'unchanged' });
  if (!listed && unlisted.length >= MAX_UNLISTED) return refuse({ reason: 'too-many' });

  const others = unlisted.filter((other) => other !== alias);
  const after = listed ? others : [...others, alias];
  tx.saveUnlisted(after);
  const entries = [
    ...[...boardsOf(season, now, PRESET_NAMES), ...hall].map((board) => [board, alias] as const),
    ...(await pairEntriesOf(tx, season, alias, now)),
  ];
  await Promise.all(
    entries.map(async ([board, entrant]) => {
      const [tally] = await tx.tallies(board, [entrant]);
      if (tally) tx.saveTally(board, entrant, tally, isListed(entrant, after));
    }),
  );
  await oweRoleChange(tx);
  return ok(person);
}

/** A new season's boards are empty, so the top of the latest past ones is searched too. */
const PAST_SEARCH = { boards: 24, places: 100 };

async function* listedAliases(
  store: RecordStore,
  tx: RecordTransaction,
  scopeId: string,
  now: number,
): AsyncGenerator<Alias[]> {
  const { season } = await tx.server();
  for (const by of ['rating', 'computer-wins'] as const) {
    yield* batchesOf(store.ranking(scopeId, overall(season), by));
  }
  for (const board of (await pastBoards(store, tx, scopeId, now)).slice(0, PAST_SEARCH.boards)) {
    yield await store.ranking(scopeId, board, 'rating').slice(0, PAST_SEARCH.places);
  }
}

/** Searches the players who are on the leaderboards, or those who were taken off. */
export function findPlayers(
  store: RecordStore,
  scopeId: string,
  listed: boolean,
  { accepts, limit }: Search<Person>,
  now: number,
): Promise<Person[]> {
  return store.open(scopeId, async (tx) => {
    const batches = listed ? listedAliases(store, tx, scopeId, now) : [await tx.unlisted()];
    const found = new Map<string, Person>();
    for await (const aliases of batches) {
      for (const person of await tx.people(aliases)) {
        if (person && accepts(person)) found.set(person.id, person);
      }
      if (found.size >= limit) break;
    }
    return [...found.values()].slice(0, limit);
  });
}
