import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE_MS, systemClock } from '../../src/base/clock.ts';
import { range } from '../../src/base/list.ts';
import { type RigOptions, startRig } from '../rig.ts';
import { sized } from '../smoke.ts';
import { mean } from '../statistics.ts';
import { Crowd, MIXED_HABITS } from './crowd.ts';
import { reportMoveCost, startPlainPainter } from './move-cost.ts';

const MOVE_MS = 2500;
const SAMPLE_MS = sized(5000, 1000);

/** The cost of a move from the first lobby on, with nothing compiled and no sprite cached. */
export async function fresh(options: RigOptions, tables: number, minutes: number): Promise<void> {
  console.log(`\n${tables} tables on a fresh process, for ${minutes} minutes`);
  const plain = await startPlainPainter();
  const rig = await startRig(options);
  const load = { tables, habits: MIXED_HABITS, moveMs: MOVE_MS, arrivalMs: MOVE_MS };
  const crowd = new Crowd({ ...load, standIn: rig.standIn, clock: systemClock });
  const first = await rig.read();
  crowd.start();
  const plainMs: number[] = [];
  for (const _ of range((minutes * MINUTE_MS) / SAMPLE_MS)) {
    const [cost] = await Promise.all([plain.cost(), sleep(SAMPLE_MS)]);
    plainMs.push(cost);
  }
  crowd.stop();
  plain.stop();
  await sleep(MOVE_MS);
  reportMoveCost(first, await rig.read(), crowd.tally.moves, mean(plainMs));
  await rig.close();
}
