import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/base/list.ts';
import { report } from '../report.ts';
import { type RigOptions, startRig } from '../rig.ts';
import { sized } from '../smoke.ts';
import { median, quantile } from '../statistics.ts';
import { dealt, playRound, type Tap, timesOf } from './tap.ts';

const TABLES = sized(10, 1);
/** The tables open one after another, so that they do not move in step. */
const STAGGER_MS = 270;
const GAMES = [
  { people: 2, options: 'rules:draw' },
  { people: 4, options: 'rules:partnership' },
  { people: 8, options: 'rules:draw set:12' },
];

async function measure(
  rigOptions: RigOptions,
  wanted: number,
  people: number,
  options: string,
): Promise<void> {
  const { standIn, close } = await startRig(rigOptions);
  const delays = { call: [] as number[], upload: [] as number[] };
  standIn.onRequest(({ files, delayMs }) =>
    delays[files.length > 0 ? 'upload' : 'call'].push(delayMs),
  );
  const taps: Tap[] = [];
  const isEnough = (): boolean => taps.length >= wanted;
  await Promise.all(
    range(TABLES).map(async (table) => {
      await sleep(table * STAGGER_MS);
      while (!isEnough())
        await playRound(await dealt(standIn, people, options), taps, isEnough, 'pictures');
    }),
  );
  await close();

  const [call, upload] = [median(delays.call), median(delays.upload)];
  console.log(
    `\n${people} people, ${taps.length} taps. A call took ${call} ms and an upload ${upload} ms`,
  );
  const line = (name: string, what: keyof Tap, against: number, most: number): void => {
    const times = timesOf(taps, what);
    const spread = `${median(times)} ms; nine in ten within ${quantile(times, 0.9)} ms`;
    report(`${name} (${spread})`, median(times) / against, { most });
  };
  line("The tapper's buttons change, in calls", 'buttonsMs', call, 1.4);
  line('The next player can move, with the new picture, in uploads', 'nextMs', upload, 1.15);
  line('The table shows the move, in uploads', 'tableMs', upload, 1.15);
  const all = standIn.world.tokens.all();
  const missed = all.filter(({ answer }) => !answer);
  report(`First responses missed, of ${all.length}`, missed.length, { most: 0 });
}

/** What a tap feels like, against the delays that the stand-in injected in the same run. */
export async function moves(rigOptions: RigOptions, taps: number): Promise<void> {
  for (const { people, options } of sized(GAMES, GAMES.slice(0, 1)))
    await measure(rigOptions, taps, people, options);
}
