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

interface Survey {
  plays: number;
  moved: number;
  small: number;
  smallest: number;
  collisions: number;
  badJoints: number;
  slowestMs: number;
}

function surveyRound(game: Game, seed: number, seen: Survey): void {
  let before: Spread = { pieces: [], vacancies: [] };
  let judge = (): void => {};
  for (const position of positionsOf(...game, seed)) {
    if (position.round.board.length === before.pieces.length) continue;
    const scene = tableScene(position);
    const { felt } = frameOf(scene.seats.length, scene.direction);
    const start = process.cpuUsage();
    const after = spreadOf(scene);
    seen.slowestMs = Math.max(seen.slowestMs, process.cpuUsage(start).user / 1000);
    const { tiles } = layBoard(scene, scene.ends, felt);
    seen.plays++;
    seen.small += Number(at(tiles, 0).size < READABLE_SIZE);
    seen.smallest = Math.min(seen.smallest, at(tiles, 0).size);
    // While no tile moves, a later board has every flaw of the earlier ones.
    if (moved(before, after)) {
      seen.moved++;
      judge();
    }
    judge = () => {
      seen.collisions += collisions(tiles, felt).length;
      seen.badJoints += badJoints(scene.board, tiles).length;
    };
    before = after;
  }
  judge();
}

function survey(games: readonly Game[], rounds: number): Survey {
  const seen = {
    plays: 0,
    moved: 0,
    small: 0,
    smallest: Infinity,
    collisions: 0,
    badJoints: 0,
    slowestMs: 0,
  };
  for (const seed of range(rounds)) surveyRound(at(games, seed % games.length), seed, seen);
  console.log(`\n${rounds} rounds, ${seen.plays} plays: ${JSON.stringify(games)}`);
  report('Tiles that overlap or leave the felt', seen.collisions, { most: 0 });
  report('Tiles not joined as they should be', seen.badJoints, { most: 0 });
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

const crowded = survey([['draw', { hand: 3, reserve: 0 }, 6]], 500);
report('Boards too small for five seats or more, %', (100 * crowded.small) / crowded.plays);

const TREES: readonly (readonly [Game, rounds: number])[] = [
  [['all-fives', {}, 2], 300],
  [['dutch', {}, 4], 300],
  [['chicken-foot', {}, 4], 300],
  [['dutch', { set: 12 }, 6], 50],
  [['chicken-foot', { set: 18 }, 8], 20],
  [['dutch', { set: 18, hand: 'all' }, 8], 10],
];
for (const [game, rounds] of TREES) {
  const trees = survey([game], rounds);
  report('Plays that left every tile in place, %', 100 - (100 * trees.moved) / trees.plays, {
    least: 95,
  });
  report('Slowest layout, ms of CPU', trees.slowestMs);
}
