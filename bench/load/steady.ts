import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { systemClock } from '../../src/base/clock.ts';
import { at, range } from '../../src/base/list.ts';
import type { StandIn } from '../../src/playground/index.ts';
import { report } from '../report.ts';
import { type Reading, type RigOptions, startRig } from '../rig.ts';
import { sized } from '../smoke.ts';
import { mean, quantile } from '../statistics.ts';
import { Crowd, MIXED_HABITS, Tally } from './crowd.ts';
import { reportMoveCost, startPlainPainter } from './move-cost.ts';

const MOVE_MS = sized(30_000, 1000);
const ARRIVAL_MS = sized(60_000, 0);
const WARM_UP_MS = sized(30_000, 0);
const SAMPLE_MS = sized(10_000, 1000);
const DEADLINE_MS = 3000;

/** The means of five equal stretches. */
const fifths = (values: readonly number[]): number[] =>
  range(5).map((part) =>
    mean(values.slice((part * values.length) / 5, ((part + 1) * values.length) / 5)),
  );

/** The part of each first response's time that is the bot's, and not Discord's. */
function watchOwnDelays(standIn: StandIn): number[] {
  const delays: number[] = [];
  standIn.onRequest(({ route, params: [, token = ''], at: arrivedAt, delayMs }) => {
    const interaction = route === 'callback' && standIn.world.tokens.find(token);
    if (interaction) delays.push(arrivedAt - delayMs - interaction.createdAt);
  });
  return delays;
}

/** One process under a steady load: the cost of a move, the time to answer, and memory. */
export async function steady(options: RigOptions, tables: number, minutes: number): Promise<void> {
  console.log(`\n${tables} live tables, a move every 30 s at each, for ${minutes} minutes`);
  const plain = await startPlainPainter();
  const rig = await startRig(options);
  const load = { tables, habits: MIXED_HABITS, moveMs: MOVE_MS, arrivalMs: ARRIVAL_MS };
  const crowd = new Crowd({ ...load, standIn: rig.standIn, clock: systemClock });
  const ownDelays = watchOwnDelays(rig.standIn);
  const arriving = crowd.tally;
  crowd.start();
  await sleep(ARRIVAL_MS + WARM_UP_MS);

  const tally = new Tally();
  crowd.tally = tally;
  const first = await rig.read();
  ownDelays.length = 0;
  const startedAt = Date.now();
  const samples: (Reading & { plainMs: number; load: number })[] = [];
  for (const count of range((minutes * 60_000) / SAMPLE_MS)) {
    const plainMs = await plain.cost();
    await sleep(startedAt + (count + 1) * SAMPLE_MS - Date.now());
    const sample = { ...(await rig.read()), plainMs, load: at(loadavg(), 0) };
    if (samples.push(sample) % (60_000 / SAMPLE_MS) > 0) continue;
    const missed = tally.interactions.filter(({ state }) => state === 'failed').length;
    console.error(`${tally.moves} moves, ${missed} missed, ${Math.round(sample.residentMb)} MB`);
  }
  crowd.stop();
  plain.stop();
  await sleep(DEADLINE_MS);
  const complaints = await rig.close();

  const all = [...arriving.interactions, ...tally.interactions];
  const resident = samples.map((sample) => sample.residentMb);
  const stretches = fifths(resident);
  const heaps = fifths(samples.map((sample) => sample.heapMb));

  report('Load average of the machine', mean(samples.map((sample) => sample.load)));
  report('Live tables, on average', mean(samples.map((sample) => sample.tables)));
  report('Moves a second', tally.moves / minutes / 60, {
    least: Math.floor((0.95 * tables * 10_000) / MOVE_MS) / 10,
  });
  report('Calls a second on the global limit', tally.global / minutes / 60);
  report('Calls refused by a rate limit', tally.limited);
  report('Warnings and errors logged', complaints.length, { most: 0 });
  for (const line of complaints.slice(0, 5)) console.log(line);
  reportMoveCost(first, at(samples, -1), tally.moves, mean(samples.map(({ plainMs }) => plainMs)));
  report(`Interactions missed, of ${all.length}`, all.filter(({ answer }) => !answer).length, {
    most: 0,
  });
  report(
    'From a press until the bot sends its first response, median, ms',
    quantile(ownDelays, 0.5),
  );
  report('The same, 99th percentile, ms', quantile(ownDelays, 0.99), { most: 250 });
  console.log(`Resident memory by fifth of the run, MB: ${stretches.map(Math.round).join(', ')}`);
  console.log(`Heap in use by fifth of the run, MB: ${heaps.map(Math.round).join(', ')}`);
  report('Resident memory at most, MB', Math.max(...resident), { most: 300 });
  report('Resident memory, last fifth against first', at(stretches, -1) / at(stretches, 0), {
    most: 1.05,
  });
}
