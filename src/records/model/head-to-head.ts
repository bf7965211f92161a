import type { MatchSummary } from '../../table/model/record.ts';
import { isScored } from '../../table/model/record.ts';
import { historyCutoff } from './calendar.ts';
import { gameOf, type Score } from './career.ts';
import { allWithPeople } from './history.ts';
import { batchesOf } from './search.ts';
import type { RecordStore, RecordTransaction, StoredSummary } from './storage.ts';
import type { Alias } from './stored-seat.ts';
import { EMPTY_TALLY, figuresOf, overall } from './tally.ts';
import type { Figures } from './types.ts';

const MEETINGS_SHOWN = 5;
const NO_GAMES: Score = [0, 0, 0];

/** Two players' games with each other. Scores are from the first one's point of view. */
export interface HeadToHead {
  readonly season: number;
  readonly figures: readonly Figures[];
  readonly thisSeason: Score;
  /** In the matches that are still on record, whatever their season. */
  readonly lately: Score;
  /** As partners, this season. */
  readonly together: Score;
  /** Their latest games against each other, newest first. */
  readonly meetings: readonly MatchSummary[];
}

async function sharedMatches(
  store: RecordStore,
  tx: RecordTransaction,
  scopeId: string,
  [first, second]: readonly [Alias, Alias],
): Promise<StoredSummary[]> {
  const theirs = new Set<string>();
  for await (const ids of batchesOf(store.matches(scopeId, second))) {
    for (const id of ids) theirs.add(id);
  }
  const shared: StoredSummary[] = [];
  for await (const ids of batchesOf(store.matches(scopeId, first))) {
    const found = await tx.summaries(ids.filter((id) => theirs.has(id)));
    shared.push(...found.filter((match) => match !== null));
  }
  return shared;
}

function areRivalsIn({ seats, unrated, voided }: StoredSummary, two: readonly Alias[]): boolean {
  const counted = seats.filter(({ alias, standing }) => alias && two.includes(alias) && standing);
  return isScored(unrated) && !voided && new Set(counted.map(({ side }) => side)).size === 2;
}

/** Null unless both have a match on record. */
export function headToHeadOf(
  store: RecordStore,
  scopeId: string,
  userIds: readonly [string, string],
  now: number,
): Promise<HeadToHead | null> {
  return store.open(scopeId, async (tx) => {
    const [{ season }, [first, second]] = await Promise.all([tx.server(), tx.aliases(userIds)]);
    if (!first || !second) return null;
    const two = [first, second] as const;
    const [tallies, [career], shared] = await Promise.all([
      tx.tallies(overall(season), two),
      tx.careers(season, [first]),
      sharedMatches(store, tx, scopeId, two),
    ]);
    const meetings = shared.filter(
      (match) => match.endedAt > historyCutoff(now) && areRivalsIn(match, two),
    );
    const leads = meetings.map(
      ({ seats }) => gameOf(seats, second).standing.place - gameOf(seats, first).standing.place,
    );
    return {
      season,
      figures: tallies.map((tally) => figuresOf(tally ?? EMPTY_TALLY)),
      thisSeason: career?.rivals[second] ?? NO_GAMES,
      lately: [
        leads.length,
        leads.filter((lead) => lead > 0).length,
        leads.filter((lead) => lead < 0).length,
      ],
      together: career?.partners[second] ?? NO_GAMES,
      meetings: await allWithPeople(tx, meetings.slice(0, MEETINGS_SHOWN)),
    };
  });
}
