import { setTimeout as sleep } from 'node:timers/promises';
import { at, range } from '../../src/base/list.ts';
import { ClientRefusal, type Interaction, type StandIn } from '../../src/playground/index.ts';
import { dice } from '../../test/support/games.ts';
import { explorer, GAMES, unreachedButtons } from '../deeds.ts';
import { report } from '../report.ts';
import { type RigOptions, startRig } from '../rig.ts';
import { sized } from '../smoke.ts';
import { Group } from './group.ts';

const GROUPS = sized(18, 2);
const TOUR_MS = sized(75_000, 2000);
const PAUSE_MS = 700;
const DEADLINE_MS = 3000;

async function tour(
  standIn: StandIn,
  index: number,
  done: Map<Interaction, string>,
  tried: Set<string>,
): Promise<void> {
  const group = new Group(standIn, 2);
  const nextDeed = explorer(group, at(GAMES, index % GAMES.length), dice(index), tried);
  for (const endsAt = Date.now() + TOUR_MS; Date.now() < endsAt; await sleep(PAUSE_MS)) {
    const deed = nextDeed();
    try {
      done.set(deed.perform(), deed.name);
    } catch (error) {
      if (!(error instanceof ClientRefusal)) throw error;
    }
  }
}

/** Any first response that carries a file meets the slow upload, which in play only one in 20 would. */
export async function responses(options: RigOptions): Promise<void> {
  console.log('\nEvery command and button');
  const { standIn, close } = await startRig(options);
  standIn.slow(({ route, files }) => route === 'callback' && files.length > 0, DEADLINE_MS + 500);
  const [done, tried] = [new Map<Interaction, string>(), new Set<string>()];
  await Promise.all(range(GROUPS).map((index) => tour(standIn, index, done, tried)));
  await sleep(DEADLINE_MS);
  await close();

  const names = new Set(done.values());
  const missed = [...done].filter(([{ answer }]) => !answer).map(([, name]) => name);
  const unreached = unreachedButtons(names);
  report('Commands, autocompletes and kinds of button tried', names.size);
  if (unreached.length > 0) console.log(`Buttons that never came up: ${unreached.join(', ')}`);
  report(`First responses missed, of ${done.size}`, missed.length, { most: 0 });
  if (missed.length > 0) console.log(`Missed: ${[...new Set(missed)].join(', ')}`);
}
