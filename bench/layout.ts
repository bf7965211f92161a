// How steady and how large the layouts of random rounds are, after every tile.

import { at, range } from '../src/base/list.ts';
import type { House } from '../src/engine/house-rules.ts';
import type { PresetName } from '../src/engine/presets/index.ts';
import { layBoard, READABLE_SIZE } from '../src/render/layout/board.ts';
import { frameOf } from '../src/render/layout/frame.ts';
import type { Spread } from '../src/render/layout/piece.ts';
import { spreadOf } from '../src/render/layout/spread.ts';
import { badJoints, collisions, moved } from '../test/render/flaws.ts';
import { positionsOf, tableScene } from '../test/render/scenes.ts';
import { doublesFirst, type Taste } from '../test/support/games.ts';
import { report } from './report.ts';
import { sized } from './smoke.ts';

type Game = readonly [PresetName, House, seats: number, Taste?];

interface Survey {
  plays: number;
  moved: number;
  small: number;
  smallest: number;
  collisions: number;
  /** Rounds in which some tile was not joined as it should be. */
  illJoined: Set<number>;
  slowestMs: number;
}

function surveyRound([preset, house, seats, taste]: Game, seed: number, seen: Survey): void {
  let before: Spread = { pieces: [], vacancies: [] };
  let judge = (): void => {};
  for (const position of positionsOf(preset, house, seats, seed, taste)) {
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
      if (badJoints(scene.board, tiles).length > 0) seen.illJoined.add(seed);
    };
    before = after;
  }
  judge();
}

function survey(games: readonly Game[], fullRounds: number): Survey {
  const rounds = sized(fullRounds, 1);
  const seen = {
    plays: 0,
    moved: 0,
    small: 0,
    smallest: Infinity,
    collisions: 0,
    illJoined: new Set<number>(),
    slowestMs: 0,
  };
  for (const seed of range(rounds)) surveyRound(at(games, seed % games.length), seed, seen);
  const names = JSON.stringify(games, (_, part) => (typeof part === 'function' ? part.name : part));
  console.log(`\n${rounds} rounds, ${seen.plays} plays: ${names}`);
  report('Tiles that overlap or leave the felt', seen.collisions, { most: 0 });
  return seen;
}

const ILL_JOINED = 'Rounds with a tile not joined as it should be';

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
report(ILL_JOINED, lines.illJoined.size, { most: 0 });
report('Plays that moved a tile', lines.moved, { most: 0 });
report('Smallest half-tile, px', lines.smallest, { least: READABLE_SIZE });

const crowded = survey([['draw', { hand: 3, reserve: 0 }, 6]], 500);
report(ILL_JOINED, crowded.illJoined.size, { most: 0 });
report('Boards too small for five seats or more, %', (100 * crowded.small) / crowded.plays);

function surveyTrees(game: Game, rounds: number, hasTargets = true): void {
  const { illJoined, moved, plays, slowestMs } = survey([game], rounds);
  report(ILL_JOINED, illJoined.size, hasTargets ? { most: 0 } : {});
  const still = 100 - (100 * moved) / plays;
  report('Plays that left every tile in place, %', still, hasTargets ? { least: 95 } : {});
  report('Slowest layout, ms of CPU', slowestMs);
}

surveyTrees(['all-fives', {}, 2], 300);
surveyTrees(['dutch', {}, 4], 300);
surveyTrees(['chicken-foot', {}, 4], 300);
surveyTrees(['dutch', { set: 12 }, 6], 200);
surveyTrees(['chicken-foot', { set: 18 }, 8], 100);
surveyTrees(['dutch', { set: 18, hand: 'all' }, 8], 100);
surveyTrees(['chicken-foot', {}, 4, doublesFirst], 300);
surveyTrees(['chicken-foot', { set: 18 }, 8, doublesFirst], 100);
surveyTrees(['dutch', { set: 18 }, 8, doublesFirst], 100);
// Where the table runs out of room: with the whole set dealt, all nineteen doubles branch early.
surveyTrees(['dutch', { set: 18, hand: 'all' }, 8, doublesFirst], 100, false);
surveyTrees(['chicken-foot', { set: 18, hand: 23 }, 8, doublesFirst], 100, false);
