import { setTimeout as sleep } from 'node:timers/promises';
import { at, range } from '../../src/base/list.ts';
import type { StandIn } from '../../src/playground/index.ts';
import { report } from '../report.ts';
import { type RigOptions, startRig } from '../rig.ts';
import { sized } from '../smoke.ts';
import { median } from '../statistics.ts';
import { type Group, movesOn, offered } from './group.ts';
import { dealt } from './tap.ts';

const UPLOAD_MS = 3000;
const SCENE_MS = sized(45_000, 2000);
const ARRIVAL_MS = sized(5000, 0);
const FEW = sized(4, 1);
const MANY = sized(48, 2);

/** The times from playing a tile until three computers have moved and the hand offers the next move. */
async function waitsAt(group: Group, endsAt: number): Promise<number[]> {
  const { host } = group;
  const waits: number[] = [];
  const canGoOn = (): boolean => group.mover !== undefined || group.isRoundOver;
  await group.until(canGoOn, SCENE_MS);
  for (let hand = group.handOf(host); Date.now() < endsAt; hand = group.handOf(host)) {
    if (!hand || !group.mover || group.isRoundOver) break;
    const [tappedAt, pressed] = [Date.now(), at(movesOn(hand), 0)];
    host.press(hand, pressed);
    await group.until(() => !offered(group.handOf(host), 'play', 'draw').includes(pressed));
    // A draw or a question leaves the turn with the player.
    if (group.mover) continue;
    await group.until(canGoOn, SCENE_MS);
    if (!group.isRoundOver) waits.push(Date.now() - tappedAt);
  }
  return waits;
}

async function medianWait(standIn: StandIn, tables: number): Promise<number> {
  const groups = await Promise.all(
    range(tables).map(async (table) => {
      await sleep((table * ARRIVAL_MS) / tables);
      return dealt(standIn, 1, 'rules:draw set:9 computers:3');
    }),
  );
  const fault = standIn.slow(
    ({ route, files }) => route !== 'callback' && files.length > 0,
    UPLOAD_MS,
  );
  const endsAt = Date.now() + SCENE_MS;
  const waits = (await Promise.all(groups.map((group) => waitsAt(group, endsAt)))).flat();
  fault.lift();
  report(`At ${tables} tables, the median of ${waits.length} waits, ms`, median(waits));
  return median(waits);
}

/** Slow uploads at some tables do not slow the computers at others. */
export async function computers(options: RigOptions): Promise<void> {
  console.log('\nOne person waits for three computers, while uploads take 3 s');
  const { standIn, close } = await startRig(options);
  const few = await medianWait(standIn, FEW);
  report(`${MANY} tables against ${FEW}`, (await medianWait(standIn, MANY)) / few, { most: 1.25 });
  await close();
}
