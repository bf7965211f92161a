import { ok, type Result, refuse } from '../../base/result.ts';
import { PRESET_NAMES } from '../../engine/index.ts';
import type { Person } from '../../table/model/index.ts';
import type { Alias } from '../model/stored.ts';
import { boardsOf, isListed, overall } from '../model/tally.ts';
import { type ListingRefusal, MAX_UNLISTED, type Search } from '../model/types.ts';
import { pastBoards } from '../past-boards.ts';
import type { RecordTransaction } from '../store/transaction.ts';
import { pairEntriesOf } from './pairs.ts';

// An unlisted player is left out of every ranking. Their figures are kept and still updated, so
// their opponents are rated as usual and listing them again loses nothing.

export async function personOf(tx: RecordTransaction, userId: string): Promise<Person | null> {
  const [alias] = await tx.aliases([userId]);
  return (alias && (await tx.people([alias]))[0]) || null;
}

export async function setListed(
  tx: RecordTransaction,
  userId: string,
  listed: boolean,
  now: number,
): Promise<Result<Person, ListingRefusal>> {
  const past = await pastBoards(tx, now);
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
    ...[...boardsOf(season, await tx.monthAt(now), PRESET_NAMES), ...past].map(
      (board) => [board, alias] as const,
    ),
    ...(await pairEntriesOf(tx, season, alias, now)),
  ];
  await Promise.all(
    entries.map(async ([board, entrant]) => {
      const [tally] = await tx.tallies(board, [entrant]);
      if (tally) tx.saveTally(board, entrant, tally, isListed(entrant, after));
    }),
  );
  return ok(person);
}

/** A new season's boards are empty, so the top of the latest past ones is searched too. */
const PAST_SEARCH = { boards: 24, places: 100 };

async function* listedAliases(
  tx: RecordTransaction,
  now: number,
): AsyncGenerator<readonly Alias[]> {
  const { season } = await tx.server();
  for (const by of ['wins', 'computer-wins'] as const) {
    yield* tx.ranking(overall(season), by).batches();
  }
  for (const board of (await pastBoards(tx, now)).slice(0, PAST_SEARCH.boards)) {
    yield await tx.ranking(board, 'rating').slice(0, PAST_SEARCH.places);
  }
}

/** Searches the players who are on the leaderboards, or those who were taken off. */
export async function findPlayers(
  tx: RecordTransaction,
  listed: boolean,
  { accepts, limit }: Search<Person>,
  now: number,
): Promise<Person[]> {
  const batches = listed ? listedAliases(tx, now) : [await tx.unlisted()];
  const found = new Map<string, Person>();
  for await (const aliases of batches) {
    for (const person of await tx.people(aliases)) {
      if (person && accepts(person)) found.set(person.id, person);
    }
    if (found.size >= limit) break;
  }
  return [...found.values()].slice(0, limit);
}
