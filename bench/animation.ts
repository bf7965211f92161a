// What a shared replay costs: its size, and its longest hold on the main thread beside one picture's.
// With a folder as its argument, it also writes the GIFs there.

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { systemClock } from '../src/base/clock.ts';
import { sum } from '../src/base/list.ts';
import { runAtOnce } from '../src/base/slices.ts';
import type { House } from '../src/engine/house-rules.ts';
import type { PresetName } from '../src/engine/presets/index.ts';
import { sharedReplay } from '../src/features/watching/screens/animation.ts';
import { Records } from '../src/records/records.ts';
import { createPainter } from '../src/render/painter.ts';
import { en } from '../src/words/en/index.ts';
import { storeFinished } from '../test/support/finished.ts';
import { randomMatch, rulesOf } from '../test/support/games.ts';
import { inMemory } from '../test/support/in-memory.ts';
import { sized } from './smoke.ts';

const GAMES: [PresetName, House, seats: number][] = [
  ['classic', {}, 2],
  ['partnership', {}, 4],
  ['mexican-train', { rounds: 3 }, 4],
  ['chicken-foot', { set: 18, rounds: 1 }, 4],
];
const SHORT_GAMES: typeof GAMES = [['block', { hand: 2, target: 0 }, 2]];
const ana = { id: '1', name: 'Ana', username: 'ana' };
const people = [ana, ...['Ben', 'Cleo', 'Dev'].map((name) => ({ id: name, name, username: name }))];
const [folder] = process.argv.slice(2);
const painter = await createPainter();
const { database } = inMemory();
const records = new Records(database, systemClock);

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The CPU time of each turn of the event loop while the work runs, longest first. */
async function turnsOf<T>(work: () => Promise<T>): Promise<{ made: T; turns: number[] }> {
  const turns: number[] = [];
  let [last, wall] = [cpuMs(), performance.now()];
  const note = (): void => {
    turns.push(Math.min(cpuMs() - last, performance.now() - wall));
    [last, wall] = [cpuMs(), performance.now()];
    next = setImmediate(note);
  };
  let next = setImmediate(note);
  const made = await work();
  clearImmediate(next);
  note();
  clearImmediate(next);
  return { made, turns: turns.sort((a, b) => b - a) };
}

const rows = [];
for (const [preset, house, seats] of sized(GAMES, SHORT_GAMES)) {
  const match = randomMatch(rulesOf(preset, house), seats, 1);
  const id = await storeFinished(database, '1', preset, match, people.slice(0, seats));
  const record = await records.match('1', id);
  if (!record) throw new Error('The match was not recorded');
  const { scene } = runAtOnce(sharedReplay(en, ana, record));
  const stills = await turnsOf(async () => {
    for (const frame of scene.frames) await painter.showdown(frame.scene);
  });
  const { made: gif, turns } = await turnsOf(() => painter.animation(scene));
  if (folder) await writeFile(join(folder, `${preset}.gif`), gif);
  rows.push({
    game: preset,
    frames: scene.frames.length,
    MiB: (gif.length / 2 ** 20).toFixed(1),
    'CPU, s': (sum(turns) / 1000).toFixed(1),
    'CPU / stills': (sum(turns) / sum(stills.turns)).toFixed(1),
    'longest turn, ms': turns[0]?.toFixed(0),
    'that of the stills, ms': stills.turns[0]?.toFixed(0),
  });
}
console.table(rows);
