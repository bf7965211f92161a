// What a leaderboard page and the asker's rank cost with 100,000 players, against 1,000.

import { randomInt } from 'node:crypto';
import { systemClock } from '../src/base/clock.ts';
import { at, range } from '../src/base/list.ts';
import type { Database } from '../src/platform/store/database.ts';
import { EMPTY_TALLY, overall } from '../src/records/model/tally.ts';
import { PAGE_SIZE } from '../src/records/model/types.ts';
import { Records } from '../src/records/records.ts';
import { RecordTransaction } from '../src/records/store/transaction.ts';
import { openDatabase } from '../src/storage/open.ts';
import { sized } from './smoke.ts';
import { median } from './statistics.ts';
import { STORES } from './stores.ts';

const SIZES = sized([1000, 100_000], [250, 500]);
const REQUESTS = sized(1000, 2);
const FILL_BATCH = 250;
const GUILD = '1';

async function fill(database: Database, players: number): Promise<void> {
  for (let first = 0; first < players; first += FILL_BATCH) {
    await RecordTransaction.run(database, GUILD, async (tx) => {
      for (const id of range(FILL_BATCH).map((n) => `${first + n}`)) {
        const [alias, games] = [`${id}.0`, randomInt(1, 200)];
        const figures = { games, wins: randomInt(games), strength: randomInt(-40_000, 40_000) };
        tx.savePlayer({ alias, person: { id, name: `Player ${id}`, username: `player${id}` } });
        tx.saveTally(overall(1), alias, { ...EMPTY_TALLY, ...figures });
      }
    });
  }
}

/** Any page for any asker, so that deep pages and low ranks weigh as much as the top. */
async function requestMs(database: Database, players: number): Promise<number> {
  const records = new Records(database, systemClock);
  const query = { period: 'all', by: 'rating', page: 1 + randomInt(players / PAGE_SIZE) } as const;
  const start = performance.now();
  const { rows, own, total } = await records.leaderboard(GUILD, query, `${randomInt(players)}`);
  const elapsed = performance.now() - start;
  if (rows.length !== PAGE_SIZE || !own || total !== players)
    throw new Error('A page is incomplete');
  return elapsed;
}

for (const [name, open] of Object.entries(STORES)) {
  const runs = await Promise.all(
    SIZES.map(async (players) => {
      const store = await open();
      return { ...store, database: await openDatabase(store), players, times: [] as number[] };
    }),
  );
  try {
    for (const { database, players } of runs) await fill(database, players);
    // In turns, so that whatever else the machine does slows both alike.
    for (const _ of range(REQUESTS)) {
      for (const { database, players, times } of runs)
        times.push(await requestMs(database, players));
    }
    const medians = runs.map(({ times }) => median(times));
    const figures = SIZES.map((size, n) => `${at(medians, n).toFixed(2)} ms with ${size} players`);
    console.log(
      `${name}: ${figures.join(', ')}; ratio ${(at(medians, 1) / at(medians, 0)).toFixed(2)}`,
    );
  } finally {
    for (const { database, remove } of runs) await database.close().then(remove);
  }
}
