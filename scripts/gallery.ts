// Writes the hard cases to gallery/, each at full size and as a phone shows it.
// With --docs it also renews the pictures in docs/images.

import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises';
import { createCanvas, loadImage } from 'canvas';
import { at } from '../src/base/list.ts';
import type { House } from '../src/engine/house-rules.ts';
import { isPlay } from '../src/engine/move.ts';
import { legalMoves } from '../src/engine/play/legal.ts';
import type { PresetName } from '../src/engine/presets/index.ts';
import type { Round } from '../src/engine/round.ts';
import { isDouble } from '../src/engine/tile.ts';
import { leaderboardCard } from '../src/records/pictures/leaderboard.ts';
import { statsCard } from '../src/records/pictures/stats.ts';
import { createPainter } from '../src/render/painter.ts';
import { guidePicture } from '../src/table/screens/guide.ts';
import { en } from '../src/words/en/index.ts';
import {
  AWKWARD_NAMES,
  handScene,
  leaderboardScene,
  type Position,
  positionsOf,
  showdownScene,
  statsScene,
  tableScene,
  victoryScene,
} from '../test/render/scenes.ts';
import { rulesOf } from '../test/support/games.ts';

const FOLDER = new URL('../gallery/', import.meta.url);
const PHONE_WIDTH = 360;

/** The first position of a random round that is as wanted. */
function find(
  preset: PresetName,
  house: House,
  seats: number,
  wanted: (round: Round) => unknown,
): Position {
  for (let seed = 0; seed < 10_000; seed++) {
    const found = positionsOf(preset, house, seats, seed).find(({ round }) => wanted(round));
    if (found) return found;
  }
  throw new Error(`No such round of ${preset}`);
}

const laid =
  (count: number) =>
  (round: Round): boolean =>
    round.board.length === count && !round.result;
const doubles = ({ board }: Round): number => board.filter(({ tile }) => isDouble(tile)).length;
const holding = ({ hands, turn }: Round): number => at(hands, turn).length;
const fits = (round: Round): boolean => legalMoves(rulesOf('draw'), round).some(isPlay);
const passed = ({ history }: Round): boolean => history.at(-1)?.kind === 'pass';
const over = ({ result }: Round): boolean => result?.end === 'domino';

const painter = await createPainter();
const table = (position: Position): Promise<Buffer> => painter.table(tableScene(position));
const hand = (position: Position): Promise<Buffer> => painter.hand(handScene(position));
const showdown = (position: Position): Promise<Buffer> => painter.showdown(showdownScene(position));

const guide = (preset: PresetName): Promise<Buffer> =>
  painter.guide(guidePicture(en, rulesOf(preset)).scene);

const replay = showdownScene(find('draw', {}, 2, laid(8)));

const pictures = {
  'empty-board': table(find('classic', {}, 3, laid(0))),
  'first-tile': table(find('dutch', {}, 2, laid(1))),
  partnership: table(find('partnership', {}, 4, (round) => laid(17)(round) && passed(round))),
  'longest-line': table(find('draw', { reserve: 0 }, 2, laid(26))),
  cuban: table(find('cuban', {}, 4, laid(32))),
  'all-fives': table(find('all-fives', {}, 2, laid(11))),
  'seven-doubles': table(find('dutch', { hand: 'all' }, 4, (round) => doubles(round) === 7)),
  'chicken-foot': table(
    find('chicken-foot', {}, 4, (round) => laid(16)(round) && doubles(round) === 3),
  ),
  'chicken-foot-late': table(find('chicken-foot', {}, 5, laid(42))),
  'mexican-train': table(
    find('mexican-train', {}, 4, (round) => laid(24)(round) && round.marked.length === 1),
  ),
  'mexican-train-eight': table(find('mexican-train', {}, 8, laid(50))),
  'double-18-eight': table(find('dutch', { set: 18 }, 8, laid(70))),
  'double-18-whole-set': table(find('dutch', { set: 18, hand: 'all' }, 8, laid(170))),
  'double-18-line': table(find('draw', { set: 18 }, 8, laid(120))),
  'awkward-names': painter.table(
    tableScene(
      find('block', { set: 12 }, 8, (round) => laid(24)(round) && passed(round)),
      AWKWARD_NAMES,
    ),
  ),
  'hand-of-seven': hand(
    find(
      'draw',
      {},
      2,
      (round) =>
        laid(9)(round) &&
        holding(round) === 7 &&
        at(round.fresh, round.turn).length === 2 &&
        round.draws > 0 &&
        fits(round),
    ),
  ),
  'hand-of-partners': hand(find('partnership', {}, 4, (round) => laid(18)(round) && passed(round))),
  'hand-of-three': hand(find('all-fives', {}, 3, (round) => laid(6)(round) && !fits(round))),
  'hand-of-six': hand(find('block', { set: 9 }, 6, laid(26))),
  'hand-short-tree': painter.hand({
    ...handScene(find('chicken-foot', {}, 4, laid(18))),
    tallest: 348,
  }),
  'hand-short-fives': painter.hand({
    ...handScene(find('all-fives', {}, 4, laid(14))),
    tallest: 300,
  }),
  'hand-short-trains': painter.hand({
    ...handScene(find('mexican-train', {}, 8, laid(50))),
    tallest: 376,
  }),
  'hand-of-40': hand(find('draw', { set: 12, hand: 'all' }, 2, (round) => holding(round) === 40)),
  'hand-of-95': hand(find('block', { set: 18, hand: 'all' }, 2, laid(1))),
  'hand-of-trains': hand(find('mexican-train', {}, 2, laid(9))),
  result: showdown(find('block', {}, 2, over)),
  'result-capicua': painter.showdown({
    ...showdownScene(
      find('partnership', { capicua: 25 }, 4, (round) => round.result?.bonuses?.length),
    ),
    celebration: '¡Capicúa!',
  }),
  'result-eight': showdown(find('dutch', { set: 18 }, 8, over)),
  'result-trains': showdown(find('mexican-train', {}, 3, over)),
  victory: painter.victory(victoryScene(2, true)),
  'victory-three': painter.victory(victoryScene(3)),
  'victory-eight': painter.victory(victoryScene(8, false, AWKWARD_NAMES)),
  guide: guide('classic'),
  'guide-fives': guide('all-fives'),
  'guide-feet': guide('chicken-foot'),
  'guide-matador': guide('matador'),
  replay: painter.showdown(replay),
  leaderboard: painter.card(leaderboardCard(leaderboardScene())),
  'leaderboard-names': painter.card(
    leaderboardCard({ ...leaderboardScene(AWKWARD_NAMES), asker: null }),
  ),
  stats: painter.card(statsCard(statsScene(62))),
  'stats-one-game': painter.card(statsCard(statsScene(1))),
  'stats-unrated': painter.card(statsCard(statsScene(0))),
};

async function onPhone(png: Buffer): Promise<Buffer> {
  const image = await loadImage(png);
  const canvas = createCanvas(PHONE_WIDTH, Math.round((image.height * PHONE_WIDTH) / image.width));
  canvas.getContext('2d').drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toBuffer('image/png');
}

await rm(FOLDER, { recursive: true, force: true });
await mkdir(new URL('phone/', FOLDER), { recursive: true });
for (const [name, picture] of Object.entries(pictures)) {
  const png = await picture;
  await writeFile(new URL(`${name}.png`, FOLDER), png);
  await writeFile(new URL(`phone/${name}.png`, FOLDER), await onPhone(png));
  console.log(`gallery/${name}.png  ${Math.round(png.length / 1000)} KB`);
}

const IN_DOCS = {
  'board-hand': 'hand-of-seven',
  'board-partnership': 'partnership',
  'board-mexican-train': 'mexican-train',
  'how-to-play': 'guide',
  victory: 'victory',
};
for (const [name, source] of process.argv.includes('--docs') ? Object.entries(IN_DOCS) : []) {
  await copyFile(new URL(`${source}.png`, FOLDER), new URL(`../docs/images/${name}.png`, FOLDER));
}
