import { isScored } from '../../table/model/index.ts';
import { historyCutoff } from '../model/calendar.ts';
import { seenBy } from '../model/form.ts';
import type { Alias, StoredSummary } from '../model/stored.ts';
import { EMPTY_TALLY, figuresOf, overall } from '../model/tally.ts';
import type { HeadToHead, Score } from '../model/types.ts';
import type { RecordTransaction } from '../store/transaction.ts';
import { allWithPeople } from './history.ts';

const MEETINGS_SHOWN = 3;
const NO_GAMES: Score = [0, 0, 0];

async function sharedMatches(
  tx: RecordTransaction,
  [first, second]: readonly [Alias, Alias],
): Promise<StoredSummary[]> {
  const theirs = new Set<string>();
  for await (const ids of tx.matches(second).batches()) {
    for (const id of ids) theirs.add(id);
  }
  const shared: StoredSummary[] = [];
  for await (const ids of tx.matches(first).batches()) {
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
export async function headToHeadOf(
  tx: RecordTransaction,
  userIds: readonly [string, string],
  now: number,
): Promise<HeadToHead | null> {
  const [{ season }, [first, second]] = await Promise.all([tx.server(), tx.aliases(userIds)]);
  if (!first || !second) return null;
  const two = [first, second] as const;
  const [tallies, [form], shared] = await Promise.all([
    tx.tallies(overall(season), two),
    tx.forms(season, [first]),
    sharedMatches(tx, two),
  ]);
  const meetings = shared.filter(
    (match) => match.endedAt > historyCutoff(now) && areRivalsIn(match, two),
  );
  const leads = meetings.map(
    ({ seats }) => seenBy(seats, second).standing.place - seenBy(seats, first).standing.place,
  );
  return {
    season,
    figures: tallies.map((tally) => figuresOf(tally ?? EMPTY_TALLY)),
    thisSeason: form?.rivals[second] ?? NO_GAMES,
    lately: [
      leads.length,
      leads.filter((lead) => lead > 0).length,
      leads.filter((lead) => lead < 0).length,
    ],
    together: form?.partners[second] ?? NO_GAMES,
    meetings: await allWithPeople(tx, meetings.slice(0, MEETINGS_SHOWN)),
  };
}
