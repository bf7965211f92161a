import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS, systemClock } from '../../src/base/clock.ts';
import { at, range } from '../../src/base/list.ts';
import { Crowd, SINGLE_ROUNDS, Tally } from '../load/crowd.ts';
import { report } from '../report.ts';
import { type Rig, type RigOptions, startRig } from '../rig.ts';
import { sized } from '../smoke.ts';
import { median, worst } from '../statistics.ts';
import type { Group } from './group.ts';
import { TAP_SHOWS_WITHIN_MS } from './hammering.ts';
import { dealt, playRound, type Tap, timesOf } from './tap.ts';

const WATCHED_TABLES = sized(6, 1);
const FLOOD = { perSecond: sized(600, 10), ms: sized(10_000, 1000), burstsPerSecond: 20 };
const OVERLOAD = {
  times: sized(3, 0.01),
  moveMs: 4000,
  arrivalMs: sized(30_000, 0),
  ms: sized(30_000, 1000),
};
const CALIBRATION = { tables: sized(30, 1), ms: sized(15_000, 1000) };
/** For a backlog to show. */
const AFTERMATH_MS = sized(5000, 0);

const watchedTables = ({ standIn }: Rig): Promise<Group[]> =>
  Promise.all(
    range(WATCHED_TABLES).map(() => dealt(standIn, 2, 'rules:draw set:9 clock:slow thread:False')),
  );

/** Plays at the watched tables for a time, and reports their taps and the bot's memory. */
async function watch(rig: Rig, groups: readonly Group[], ms: number): Promise<void> {
  const startedAt = Date.now();
  const isOver = (): boolean => Date.now() > startedAt + ms;
  const taps: Tap[] = [];
  const resident: number[] = [];
  const sample = async (): Promise<void> => {
    for (; !isOver(); await sleep(SECOND_MS)) resident.push((await rig.read()).residentMb);
  };
  await Promise.all([
    sample(),
    ...groups.map((group) => playRound(group, taps, isOver, 'buttons')),
  ]);
  const times = timesOf(taps, 'buttonsMs');
  report(`A tap at another table shows, median of ${times.length}, ms`, median(times));
  report('The same, at worst, ms', worst(times), { most: TAP_SHOWS_WITHIN_MS });
  report('Resident memory at most, MB', worst(resident), { most: 400 });
  const all = rig.standIn.world.tokens.all().filter(({ createdAt }) => createdAt >= startedAt);
  report(
    `First responses missed, of ${all.length}`,
    all.filter(({ state }) => state === 'failed').length,
    { most: 0 },
  );
}

/** Hundreds of people ask for a leaderboard every second. */
export async function flood(options: RigOptions): Promise<void> {
  console.log(`\n${FLOOD.perSecond} leaderboards a second, for ${FLOOD.ms / SECOND_MS} s`);
  const rig = await startRig(options);
  const { standIn } = rig;
  // A leaderboard needs a finished match before it has a picture to paint.
  const ranked = await dealt(standIn, 2, sized('rules:block', 'rules:block hand:2'));
  await playRound(ranked, [], () => false, 'buttons');
  const groups = await watchedTables(rig);
  const askers = range(FLOOD.perSecond).map((index) => standIn.addUser({ name: `Asker ${index}` }));
  const ask = async (): Promise<void> => {
    const startedAt = Date.now();
    for (let asked = 0; Date.now() < startedAt + FLOOD.ms; ) {
      for (; asked < ((Date.now() - startedAt) * FLOOD.perSecond) / SECOND_MS; asked++) {
        at(askers, asked % askers.length).command(ranked.channel, '/domino leaderboard');
      }
      await sleep(SECOND_MS / FLOOD.burstsPerSecond);
    }
  };
  await Promise.all([ask(), watch(rig, groups, FLOOD.ms + AFTERMATH_MS)]);
  await rig.close();
}

function startCrowd({ standIn }: Rig, tables: number, arrivalMs: number): Crowd {
  const load = { tables, habits: [SINGLE_ROUNDS], moveMs: OVERLOAD.moveMs, arrivalMs };
  const crowd = new Crowd({ ...load, standIn, clock: systemClock });
  crowd.start();
  return crowd;
}

/** The moves a second that would take all of one core, with every picture painted. */
async function capacityOf(rig: Rig): Promise<number> {
  const crowd = startCrowd(rig, CALIBRATION.tables, OVERLOAD.moveMs);
  await sleep(CALIBRATION.ms);
  crowd.tally = new Tally();
  const before = await rig.read();
  await sleep(CALIBRATION.ms);
  crowd.stop();
  return (crowd.tally.moves * SECOND_MS) / ((await rig.read()).botMs - before.botMs);
}

/** So many tables that their moves ask for three times what the process can do. */
export async function overload(options: RigOptions): Promise<void> {
  console.log(`\n${OVERLOAD.times} times capacity`);
  const rig = await startRig(options);
  const capacity = await capacityOf(rig);
  const groups = await watchedTables(rig);
  const tables = Math.ceil((OVERLOAD.times * capacity * OVERLOAD.moveMs) / SECOND_MS);
  report('Capacity, moves a second', capacity);
  report(`Asked of it by ${tables} tables, moves a second`, OVERLOAD.times * capacity);
  const crowd = startCrowd(rig, tables, OVERLOAD.arrivalMs);
  await sleep(OVERLOAD.arrivalMs);
  crowd.tally = new Tally();
  const startedAt = Date.now();
  await watch(rig, groups, OVERLOAD.ms);
  crowd.stop();
  report('Made, moves a second', (crowd.tally.moves * SECOND_MS) / (Date.now() - startedAt));
  await rig.close();
}
