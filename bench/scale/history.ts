import { DAY_MS } from '../../src/base/clock.ts';
import { at, chunks, range } from '../../src/base/list.ts';
import type { Person } from '../../src/base/person.ts';
import { partitionOf } from '../../src/base/scope.ts';
import type { Change, Database } from '../../src/platform/store/index.ts';
import { recordMatch } from '../../src/records/changes/record-match.ts';
import { NEW_FORM } from '../../src/records/model/form.ts';
import type { StoredSeat } from '../../src/records/model/stored.ts';
import { addTally, EMPTY_TALLY, overall } from '../../src/records/model/tally.ts';
import { RecordTransaction } from '../../src/records/store/transaction.ts';
import type { Finished } from '../../src/table/model/index.ts';
import { finishedMatch } from '../../test/support/finished.ts';
import { pick, randomMatch, rulesOf } from '../../test/support/games.ts';

const GAMES = [
  ['block', 2],
  ['all-fives', 2],
  ['draw', 3],
  ['partnership', 4],
] as const;
const MATCHES_PER_PLAYER = 20;
/** Within the time for which matches are kept. */
const SPAN_MS = 80 * DAY_MS;
/** Rating a match takes milliseconds, so only the latest are rated. */
export const RATED = 1500;
const BATCH = 500;
const SYLLABLES = 'an bé cor da el fu gis ha io jo ka lu mi nó os pe ri sa tu vi'.split(' ');

export const randomName = (random: () => number): string =>
  range(3)
    .map(() => pick(SYLLABLES, random))
    .join('');

interface Server {
  readonly scopeId: string;
  /** They play the most. */
  readonly regulars: readonly Person[];
  readonly matches: number;
}

/** The id of a server's match, by its number from the oldest. */
export const matchId = (number: number): string => `m${number.toString(36)}`;

/** Stores a match, with its games and wins on the season's board and in careers, but rates nobody. */
async function storeUnrated(tx: RecordTransaction, finished: Finished): Promise<void> {
  const { players, seed, sheet, log, ...head } = finished;
  const seats: StoredSeat[] = [];
  for (const { person, ...seat } of players) {
    if (!person) continue;
    const alias = `${person.id}.0`;
    const [[tally], [form]] = [await tx.tallies(overall(1), [alias]), await tx.forms(1, [alias])];
    const wins = Number(seat.standing?.result === 'won');
    const game = { ...EMPTY_TALLY, games: 1, wins, losses: 1 - wins };
    if (!tally) tx.savePlayer({ alias, person });
    tx.saveTally(overall(1), alias, addTally(tally ?? EMPTY_TALLY, game, 1));
    tx.saveForm(1, alias, {
      ...NEW_FORM,
      results: `${form?.results ?? ''}${wins ? 'W' : 'L'}`,
    });
    seats.push({ ...seat, alias, rating: null });
  }
  tx.addMatch(
    { ...head, season: 1, voided: false, seats },
    { seed, sheet, log, postings: [], careers: [] },
  );
}

/** Records short matches. A few people play many of them, and most play few. */
export async function recordHistory(
  database: Database,
  { scopeId, regulars, matches }: Server,
  now: number,
  random: () => number,
): Promise<void> {
  const others = range(Math.ceil(matches / MATCHES_PER_PLAYER) + 4).map((number) => ({
    id: `${10n ** 17n + BigInt(number)}`,
    name: randomName(random),
    username: `player${number}`,
  }));
  const people = [...regulars, ...others];
  const played = GAMES.flatMap(([preset, seats]) =>
    range(5).map((seed) => ({
      preset,
      seats,
      match: randomMatch(rulesOf(preset, { rounds: 1, hand: 3 }), seats, seed),
    })),
  );
  for (const numbers of chunks(range(matches), BATCH)) {
    await RecordTransaction.run(database, scopeId, async (tx) => {
      for (const number of numbers) {
        const { preset, seats, match } = pick(played, random);
        const seated = new Set<Person>();
        while (seated.size < seats)
          seated.add(at(people, Math.floor(random() ** 3 * people.length)));
        const endedAt = Math.round(now - SPAN_MS * (1 - number / matches));
        const finished = finishedMatch(scopeId, preset, match, [...seated]);
        const record = number < matches - RATED ? storeUnrated : recordMatch;
        await record(tx, { ...finished, id: matchId(number), endedAt });
      }
    });
  }
}

export async function copyScope(from: Database, to: Database, scopeId: string): Promise<void> {
  const partition = partitionOf(scopeId);
  const changes: Change[] = [];
  for await (const change of from.snapshot(partition)) changes.push(change);
  for (const batch of chunks(changes, BATCH)) await to.write(partition, new Map(), batch);
}
