import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/base/list.ts';
import { discordLatency } from '../../src/playground/index.ts';
import { report } from '../report.ts';
import { type RigOptions, startRig } from '../rig.ts';
import { sized } from '../smoke.ts';
import { median, quantile } from '../statistics.ts';
import { dealt, playRound, type Tap, timesOf } from './tap.ts';

const TABLES = sized(10, 1);
/** The tables open one after another, so that they do not move in step. */
const STAGGER_MS = 270;
const SLOW_UPLOAD_MS = 3500;

interface Scene {
  readonly people: number;
  readonly options: string;
  /** Every upload takes this long, and nobody waits for a picture before they move. */
  readonly uploadMs?: number;
  readonly textOnly?: boolean;
}

const PAIRS: Scene = { people: 2, options: 'rules:draw' };
const GAMES: Scene[] = [
  PAIRS,
  { people: 4, options: 'rules:partnership' },
  { people: 8, options: 'rules:draw set:12' },
];

/** Plays a scene. Gives the means to report a time against the median call or upload of that run. */
async function measure(rigOptions: RigOptions, wanted: number, scene: Scene) {
  const { people, options, uploadMs, textOnly } = scene;
  const { standIn, close } = await startRig(rigOptions);
  const usual = discordLatency();
  if (uploadMs) standIn.latency = (request) => (request.files?.length ? uploadMs : usual(request));
  const delays = { call: [] as number[], upload: [] as number[] };
  standIn.onRequest(({ files, delayMs }) =>
    delays[files.length > 0 ? 'upload' : 'call'].push(delayMs),
  );
  const taps: Tap[] = [];
  const isEnough = (): boolean => taps.length >= wanted;
  await Promise.all(
    range(TABLES).map(async (table) => {
      await sleep(table * STAGGER_MS);
      while (!isEnough()) {
        const group = await dealt(standIn, people, options);
        if (textOnly) await group.useTextOnly();
        await playRound(group, taps, isEnough, uploadMs ? 'buttons' : 'pictures');
      }
    }),
  );
  await close();

  const [call, upload] = [median(delays.call), median(delays.upload)];
  console.log(
    `\n${people} people, ${taps.length} taps. A call took ${call} ms and an upload ${upload} ms`,
  );
  const all = standIn.world.tokens.all();
  const missed = all.filter(({ answer }) => !answer);
  report(`First responses missed, of ${all.length}`, missed.length, { most: 0 });
  return (name: string, what: keyof Tap, unit: keyof typeof delays, most: number): void => {
    const times = timesOf(taps, what);
    const spread = `${median(times)} ms; nine in ten within ${quantile(times, 0.9)} ms`;
    report(`${name}, in ${unit}s (${spread})`, median(times) / median(delays[unit]), { most });
  };
}

/** What a tap feels like, against the delays that the stand-in injected in the same run. */
export async function moves(rigOptions: RigOptions, taps: number): Promise<void> {
  for (const game of sized(GAMES, [PAIRS])) {
    const line = await measure(rigOptions, taps, game);
    line("The tapper's buttons change", 'buttonsMs', 'call', 1.4);
    line('The next player can move, with the new picture', 'nextMs', 'upload', 1.15);
    line('The table shows the move', 'tableMs', 'upload', 1.15);
  }
}

/** The target is 1.6 s of the 3.5. */
export async function slowUploads(rigOptions: RigOptions, taps: number): Promise<void> {
  const line = await measure(rigOptions, taps, { ...PAIRS, uploadMs: SLOW_UPLOAD_MS });
  line('Behind slow uploads the next player can move', 'turnMs', 'upload', 0.457);
}

export async function textOnly(rigOptions: RigOptions, taps: number): Promise<void> {
  const line = await measure(rigOptions, taps, { ...PAIRS, textOnly: true });
  line('With Text only the next player can move', 'turnMs', 'call', 1.4);
}
