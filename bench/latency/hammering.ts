import { setTimeout as sleep } from 'node:timers/promises';
import { at, range } from '../../src/base/list.ts';
import type { StandIn } from '../../src/playground/index.ts';
import { report } from '../report.ts';
import { type RigOptions, startRig } from '../rig.ts';
import { sized } from '../smoke.ts';
import { median, worst } from '../statistics.ts';
import { type Group, offered } from './group.ts';
import { dealt, playRound, type Tap, timesOf } from './tap.ts';

const TABLES = sized(6, 1);
const SCENE_MS = sized(16_000, 1000);
const PRESS_EVERY_MS = 200;
export const TAP_SHOWS_WITHIN_MS = 2000;

/** Sets something going at a table that must not slow the mover's taps. */
type Nuisance = (group: Group, isOver: () => boolean) => Promise<void>;

const NUISANCES: Record<string, Nuisance> = {
  async 'The waiting player presses Refresh five times a second'(group, isOver) {
    for (; !isOver(); await sleep(PRESS_EVERY_MS)) {
      const { mover } = group;
      const waiter = mover && group.people.find((user) => user !== mover);
      const hand = waiter && group.handOf(waiter);
      if (hand) waiter.press(hand, at(offered(hand, 'refresh'), 0));
    }
  },
  async 'A bystander types /domino board five times a second'({ standIn, channel }, isOver) {
    const bystander = standIn.addUser({ name: 'Bystander' });
    for (; !isOver(); await sleep(PRESS_EVERY_MS)) bystander.command(channel, '/domino board');
  },
  async 'Every upload takes 4 s'({ standIn }) {
    const fault = standIn.slow(({ files }) => files.length > 0, 4000);
    await sleep(SCENE_MS);
    fault.lift();
  },
};

async function measure(standIn: StandIn, name: string, nuisance: Nuisance): Promise<void> {
  const groups = await Promise.all(range(TABLES).map(() => dealt(standIn, 2, 'rules:draw')));
  const endsAt = Date.now() + SCENE_MS;
  const isOver = (): boolean => Date.now() > endsAt;
  const taps: Tap[] = [];
  await Promise.all(
    groups.flatMap((group) => [nuisance(group, isOver), playRound(group, taps, isOver, 'buttons')]),
  );
  const times = timesOf(taps, 'buttonsMs');
  console.log(`\n${name}: ${taps.length} taps`);
  report("The mover's buttons change, median, ms", median(times));
  report('The same, at worst, ms', worst(times), { most: TAP_SHOWS_WITHIN_MS });
}

/** Nobody at a table, and no slow message, holds up the player whose turn it is. */
export async function hammering(options: RigOptions): Promise<void> {
  const { standIn, close } = await startRig(options);
  for (const [name, nuisance] of Object.entries(NUISANCES)) await measure(standIn, name, nuisance);
  await close();
}
