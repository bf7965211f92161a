import { tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS, systemClock } from '../../src/base/clock.ts';
import { at, range } from '../../src/base/list.ts';
import { abandonDelivery } from '../../src/platform/delivery/store.ts';
import { openDatabase } from '../../src/storage/open.ts';
import type { Table } from '../../src/table/model/table.ts';
import { showJob } from '../../src/table/store/jobs.ts';
import { tableStore } from '../../src/table/store/tables.ts';
import { report } from '../report.ts';
import { type Rig, type RigOptions, startRig } from '../rig.ts';
import { sized } from '../smoke.ts';
import { Crowd, MIXED_HABITS, Tally } from './crowd.ts';

const LOAD = {
  tables: sized(50, 2),
  habits: MIXED_HABITS,
  moveMs: 6000,
  arrivalMs: sized(10_000, 0),
};
const WARM_UP_MS = sized(20_000, 0);

type CrowdedRig = Rig & { readonly crowd: Crowd };

async function startCrowded(options: RigOptions): Promise<CrowdedRig> {
  const rig = await startRig({ ...options, embedded: false });
  return { ...rig, crowd: new Crowd({ ...LOAD, standIn: rig.standIn, clock: systemClock }) };
}

/** Fills the store with copies of the live tables, which wait in other channels on a day's clock. */
async function fill({ crowd, redisUrl }: CrowdedRig, total: number): Promise<void> {
  const database = await openDatabase({ redisUrl, dataDir: tmpdir() });
  const store = tableStore(database);
  const found = await Promise.all(
    crowd.parties.map(async ({ channel }) => {
      const scopeId = channel.guild.id;
      const id = await store.idAt(scopeId, channel.id);
      return id === null ? null : store.load({ scopeId, id });
    }),
  );
  const live = found.filter((table) => table !== null);
  const waiting = range(total - LOAD.tables).map((number): Table => {
    const table = at(live, number % live.length);
    const now = Date.now();
    return {
      ...table,
      id: `${table.id}${number}`,
      channelId: `${table.channelId}${number}`,
      timer: { wait: 'turn', startedAt: now, since: now, dueAt: now + DAY_MS, nudgeAt: null },
    };
  });
  // They count as shown, since their channels do not exist.
  const addTable = async (table: Table): Promise<void> => {
    await store.create(table, Date.now());
    await abandonDelivery(database, showJob(table));
  };
  while (waiting.length > 0) await Promise.all(waiting.splice(0, 100).map(addTable));
  await database.close();
}

async function cpuPerMove(rig: CrowdedRig, minutes: number): Promise<number> {
  const tally = new Tally();
  rig.crowd.tally = tally;
  const before = await rig.read();
  await sleep(minutes * 60_000);
  const after = await rig.read();
  const ms = (after.botMs + after.redisMs - before.botMs - before.redisMs) / tally.moves;
  report(`CPU for a move with ${after.tables} stored tables, over ${tally.moves} moves, ms`, ms);
  return ms;
}

/** Two bots side by side, so that whatever else the machine is doing weighs on both. */
export async function stored(options: RigOptions, minutes: number): Promise<void> {
  console.log(`\n1,000 and 10,000 stored tables, ${LOAD.tables} of them in play`);
  const rigs = await Promise.all([startCrowded(options), startCrowded(options)]);
  for (const { crowd } of rigs) crowd.start();
  await sleep(LOAD.arrivalMs + LOAD.moveMs);
  await Promise.all([fill(rigs[0], sized(1000, 4)), fill(rigs[1], sized(10_000, 8))]);
  await sleep(WARM_UP_MS);
  const costs = await Promise.all(rigs.map((rig) => cpuPerMove(rig, minutes)));
  for (const { crowd } of rigs) crowd.stop();
  const complaints = await Promise.all(rigs.map((rig) => rig.close()));
  report('Warnings and errors logged', complaints.flat().length, { most: 0 });
  report('CPU for a move, 10,000 against 1,000', at(costs, 1) / at(costs, 0), { most: 1.2 });
}
