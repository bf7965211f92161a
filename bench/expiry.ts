// How late expired data is deleted, and what that costs, at 50,000 chats and in a server of
// 100,000 matches. The real scheduler runs on a simulated clock, which stands still while it works.

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../src/base/clock.ts';
import { range } from '../src/base/list.ts';
import { ALL_PARTITIONS, partitionOf } from '../src/base/scope.ts';
import { Scheduler } from '../src/platform/jobs/scheduler.ts';
import { Uptime } from '../src/platform/jobs/uptime.ts';
import type { Database } from '../src/platform/store/database.ts';
import { HISTORY_DAYS, REMOVAL_DAYS } from '../src/records/model/types.ts';
import { Records } from '../src/records/records.ts';
import { EXPIRE_DATA } from '../src/records/store/expiry-job.ts';
import { RecordTransaction } from '../src/records/store/transaction.ts';
import { checkFormat, MARKER } from '../src/storage/format.ts';
import { openDatabase } from '../src/storage/open.ts';
import { Club } from '../test/records/club.ts';
import { storesOn } from '../test/support/in-memory.ts';
import { ManualClock } from '../test/support/manual-clock.ts';
import { startRedis } from '../test/support/redis.ts';
import { sized } from './smoke.ts';

const CHATS = sized(50_000, 20);
const USED_AN_HOUR = sized(1900, 10);
const MATCHES = sized(100_000, 20);
const BATCH = 100;
const STEP_MS = 10 * MINUTE_MS;

/** Only the expiry jobs of a bot. It notes when each scope's job last ran. */
function startBot(database: Database, clock: ManualClock) {
  const { jobStore: store } = storesOn(database);
  const { housekeeping } = new Records(database, clock);
  const uptime = new Uptime({ database, clock, processId: 'bench', shardOf: () => 0 });
  const runs: [scopeId: string, at: number][] = [];
  const run = ({ scopeId }: { scopeId: string }): Promise<void> => {
    runs.push([scopeId, clock.now()]);
    return housekeeping.expire(scopeId);
  };
  const handlers = { [EXPIRE_DATA]: { concurrency: 4, run } };
  const scheduler = new Scheduler({ store, clock, uptime, handlers, report: console.error });
  uptime.connected(0, { silentMs: () => 0, isAlive: async () => true });
  scheduler.catchUp();
  async function wait(ms: number): Promise<void> {
    clock.advance(ms);
    do await scheduler.idle();
    while (!scheduler.isIdle);
  }
  return { housekeeping, runs, wait, stop: () => scheduler.stop() };
}

async function secondsOf(work: () => Promise<unknown>): Promise<string> {
  const start = performance.now();
  await work();
  return `${((performance.now() - start) / 1000).toFixed(1)} s`;
}

async function expectNone(database: Database, prefix: string): Promise<void> {
  for (const partition of ALL_PARTITIONS) {
    for await (const item of database.scan(partition, prefix))
      throw new Error(`Still stored: ${JSON.stringify(item)}`);
  }
}

async function upgrade(database: Database): Promise<string> {
  await database.write(MARKER.partition, new Map(), [{ kind: 'put', key: MARKER.key, value: '2' }]);
  return secondsOf(() => checkFormat(database, { restoring: false, marking: true }));
}

/** The chats are used once each. While they expire, as many others are in use every hour. */
async function chats(database: Database): Promise<string> {
  const clock = new ManualClock();
  const start = clock.now();
  const bot = startBot(database, clock);
  const expiresAt = new Map<string, number>();
  async function use(scopeIds: string[]): Promise<void> {
    const useOne = async (scopeId: string): Promise<void> => {
      await bot.housekeeping.scopeUsed(scopeId);
      const change = { kind: 'put', key: `${scopeId}:daily:player:1`, value: '{}' } as const;
      await database.write(partitionOf(scopeId), new Map(), [change]);
    };
    while (scopeIds.length > 0) await Promise.all(scopeIds.splice(0, BATCH).map(useOne));
  }
  for (let first = 0; first < CHATS; first += USED_AN_HOUR) {
    const scopeIds = range(Math.min(USED_AN_HOUR, CHATS - first)).map((n) => `c1${first + n}`);
    for (const scopeId of scopeIds) expiresAt.set(scopeId, clock.now() + REMOVAL_DAYS * DAY_MS);
    await use(scopeIds);
    await bot.wait(HOUR_MS);
  }
  const upgraded = await upgrade(database);
  await bot.wait(start + REMOVAL_DAYS * DAY_MS - clock.now());
  const took = await secondsOf(async () => {
    for (const _ of range(36)) {
      await use(range(USED_AN_HOUR).map((n) => `c2${n}`));
      for (const _ of range(HOUR_MS / STEP_MS)) await bot.wait(STEP_MS);
    }
  });
  await bot.stop();
  await expectNone(database, 'c1');
  const late = bot.runs.reduce(
    (most, [id, at]) => Math.max(most, at - (expiresAt.get(id) ?? 0)),
    0,
  );
  return `${CHATS} chats: at most ${(late / HOUR_MS).toFixed(1)} h late, ${bot.runs.length} runs, ${took} for 36 hours; upgrade ${upgraded}`;
}

/** All the matches expire at one instant: by their age, or with their server. */
async function matches(database: Database, days: number): Promise<string> {
  const club = new Club(database);
  const { id, endedAt } = await club.play('Ana > Ben');
  const bot = startBot(database, new ManualClock(endedAt));
  for (let first = 1; first < MATCHES; first += BATCH) {
    await RecordTransaction.run(database, club.id, async (tx) => {
      const [[summary], detail] = await Promise.all([tx.summaries([id]), tx.detail(id)]);
      if (!summary || !detail) throw new Error('The match was not recorded');
      for (const n of range(Math.min(BATCH, MATCHES - first)))
        tx.addMatch({ ...summary, id: `m${first + n}` }, detail);
    });
  }
  const upgraded = await upgrade(database);
  if (days === REMOVAL_DAYS) await bot.housekeeping.serverLeft(club.id);
  await bot.wait(days * DAY_MS);
  bot.runs.length = 0;
  const took = await secondsOf(() => bot.wait(7 * HOUR_MS));
  await bot.stop();
  for (const name of ['summary', 'detail', 'matches'])
    await expectNone(database, `${club.id}:${name}`);
  return `${MATCHES} matches after ${days} days: ${bot.runs.length} runs, ${took}; upgrade ${upgraded}`;
}

const CASES = {
  chats,
  history: (database: Database) => matches(database, HISTORY_DAYS),
  removal: (database: Database) => matches(database, REMOVAL_DAYS),
};
/** Such as `Redis:chats`. With none, all are run. */
const chosen = process.argv.slice(2);

for (const store of ['Redis', 'Embedded']) {
  for (const [name, measure] of Object.entries(CASES)) {
    if (chosen.length > 0 && !chosen.includes(`${store}:${name}`)) continue;
    const dataDir = await mkdtemp(join(tmpdir(), 'domino-bench-'));
    const redis = store === 'Redis' ? await startRedis() : undefined;
    const database = await openDatabase({ dataDir, redisUrl: redis?.url });
    try {
      console.log(`${store}, ${await measure(database)}`);
    } finally {
      await database.close();
      await redis?.stop();
      await rm(dataDir, { recursive: true });
    }
  }
}
