import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE_MS, SECOND_MS, systemClock } from '../../src/base/clock.ts';
import { at, range } from '../../src/base/list.ts';
import { RIVALS } from '../../src/computer/index.ts';
import type { Message } from '../../src/playground/index.ts';
import { Group, offered } from '../latency/group.ts';
import { report } from '../report.ts';
import { type RigOptions, startRig } from '../rig.ts';
import { sized } from '../smoke.ts';
import { Crowd, MIXED_HABITS } from './crowd.ts';

const MEMORY_MB = 512;
const TAP_MS = sized(8 * SECOND_MS, 200);
const GAMES = [
  'classic',
  'classic',
  'partnership',
  'classic',
  'all-fives',
  'classic',
  'mexican-train',
];

/** Someone who plays alone by their screen, reviews each game and shares it as a GIF. */
async function playAlone(group: Group, number: number, isOn: () => boolean): Promise<void> {
  const { host, channel } = group;
  const tap = async (...actions: string[]): Promise<void> => {
    const message = group.find(host, ...actions);
    if (message) host.press(message, at(offered(message, ...actions), -1));
    await sleep(TAP_MS);
  };
  for (let game = number; isOn(); game++) {
    const rules = at(GAMES, game % GAMES.length);
    host.reload();
    host.command(channel, `/domino solo rules:${rules} rival:${at(RIVALS, -1 - (game % 2))}`);
    await sleep(TAP_MS);
    while (isOn() && !group.find(host, 'review')) await tap('play', 'draw', 'ready');
    for (const action of ['review', 'replay', 'replay-more', 'replay-share']) await tap(action);
  }
}

const isGif = ({ attachments }: Message): boolean =>
  attachments.some(({ filename }) => filename.endsWith('.gif'));

/** All that costs memory at once, on the embedded store, under a limit that the kernel enforces. */
export async function soak(options: RigOptions, tables: number, minutes: number): Promise<void> {
  console.log(
    `\n${tables} tables and ${tables / 5} solo games in ${MEMORY_MB} MB, for ${minutes} min`,
  );
  const backups = mkdtempSync(join(tmpdir(), 'domino-backups-'));
  const rig = await startRig(
    { ...options, embedded: true },
    { memoryMb: MEMORY_MB, settings: { BACKUP_DIR: backups } },
  );
  const { standIn } = rig;
  const seen = { results: new Set<string>(), reviews: new Set<string>(), gifs: new Set<string>() };
  standIn.onMessage((message) => {
    if (offered(message, 'review').length > 0) seen.results.add(message.id);
    if (offered(message, 'review-more').length > 0) seen.reviews.add(message.id);
    if (isGif(message)) seen.gifs.add(message.id);
  });
  const pace = { moveMs: sized(30 * SECOND_MS, SECOND_MS), arrivalMs: sized(30 * SECOND_MS, 0) };
  const crowd = new Crowd({ standIn, clock: systemClock, tables, habits: MIXED_HABITS, ...pace });
  crowd.start();
  const endsAt = Date.now() + minutes * MINUTE_MS;
  const alone = range(Math.ceil(tables / 5)).map((number) =>
    playAlone(new Group(standIn, 1), number, () => Date.now() < endsAt),
  );
  const resident: number[] = [];
  while (Date.now() < endsAt) {
    await sleep(Math.min(MINUTE_MS, endsAt - Date.now()));
    resident.push((await rig.read()).residentMb);
    console.error(
      `${crowd.tally.moves} moves, ${seen.reviews.size} reviews, ${seen.gifs.size} GIFs, ${Math.round(at(resident, -1))} MB`,
    );
  }
  crowd.stop();
  await Promise.all(alone);
  const complaints = await rig.close();

  report('Moves at the tables', crowd.tally.moves, { least: 1 });
  report('Results', seen.results.size, { least: 1 });
  report('Reviews', seen.reviews.size, { least: 1 });
  report('GIFs', seen.gifs.size, { least: 1 });
  report(
    'Scheduled backups',
    readdirSync(backups).filter((name) => name.endsWith('.backup')).length,
    { least: 1 },
  );
  report('Resident memory at most, each minute, MB', Math.max(...resident), { most: MEMORY_MB });
  report('Warnings and errors logged', complaints.length, { most: 0 });
  for (const line of complaints.slice(0, 5)) console.log(line);
  rmSync(backups, { recursive: true });
}
