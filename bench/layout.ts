// How steady and how large the layouts of random rounds are, after every tile.
import type { House } from '../src/engine/house-rules.ts';
import { at, range } from '../src/engine/list.ts';
import type { PresetName } from '../src/engine/presets/index.ts';
import { layBoard, READABLE_SIZE } from '../src/render/layout/board.ts';
import { frameOf } from '../src/render/layout/frame.ts';
import type { Spread } from '../src/render/layout/piece.ts';
import { spreadOf } from '../src/render/layout/spread.ts';
import { badJoints, collisions, moved } from '../test/render/flaws.ts';
import { positionsOf, tableScene } from '../test/render/scenes.ts';
import { report } from './report.ts';

type Game = readonly [PresetName, House, seats: number];

function survey(games: readonly Game[], rounds: number) {
  const seen = {
    tiles: 0,
    moved: 0,
    small: 0,
    smallest: Infinity,
    collisions: 0,
    badJoints: 0,
    slowestMs: 0,
  };
  for (const seed of range(rounds)) {
    let before: Spread = { pieces: [], vacancies: [] };
    for (const position of positionsOf(...at(games, seed % games.length), seed)) {
      if (position.round.board.length === before.pieces.length) continue;
      const scene = tableScene(position);
      const { felt } = frameOf(scene.seats.length, scene.direction);
      const start = process.cpuUsage();
      const after = spreadOf(scene);
      seen.slowestMs = Math.max(seen.slowestMs, process.cpuUsage(start).user / 1000);
      const { tiles } = layBoard(scene, scene.ends, felt);
      seen.tiles++;
      seen.moved += Number(moved(before, after));
      seen.small += Number(at(tiles, 0).size < READABLE_SIZE);
      seen.smallest = Math.min(seen.smallest, at(tiles, 0).size);
      seen.collisions += Number(collisions(tiles, felt).length > 0);
      seen.badJoints += Number(badJoints(scene.board, tiles).length > 0);
      before = after;
    }
  }
  console.log(
    `\n${rounds} rounds, ${seen.tiles} boards: ${games.map((game) => JSON.stringify(game)).join(' ')}`,
  );
  report('Boards with an overlap, or a tile off the felt', seen.collisions, { most: 0 });
  report('Boards with a tile not joined as it should be', seen.badJoints, { most: 0 });
  return seen;
}

const lines = survey(
  [
    ['classic', {}, 2],
    ['draw', { reserve: 0 }, 2],
    ['draw', {}, 3],
    ['draw', { reserve: 0 }, 4],
    ['partnership', {}, 4],
  ],
  10_000,
);
report('Plays that moved a tile', lines.moved, { most: 0 });
report('Smallest half-tile, px', lines.smallest, { least: READABLE_SIZE });

const crowded = survey([['draw', { hand: 3, reserve: 0 }, 6]], 1000);
report('Boards too small for five seats or more, %', (100 * crowded.small) / crowded.tiles);

const TREES: readonly (readonly [Game, rounds: number])[] = [
  [['all-fives', {}, 2], 500],
  [['dutch', {}, 4], 500],
  [['chicken-foot', {}, 4], 500],
  [['dutch', { set: 12 }, 6], 100],
  [['chicken-foot', { set: 18 }, 8], 30],
  [['dutch', { set: 18, hand: 'all' }, 8], 20],
];
for (const [game, rounds] of TREES) {
  const trees = survey([game], rounds);
  report('Plays that left every tile in place, %', 100 - (100 * trees.moved) / trees.tiles, {
    least: 95,
  });
  report('Slowest layout, ms of CPU', trees.slowestMs);
}
