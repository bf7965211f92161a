// What pictures cost, as CPU time on all threads, against the plain way in the same run.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { at, range } from '../src/base/list.ts';
import type { House } from '../src/engine/house-rules.ts';
import type { PresetName } from '../src/engine/presets/index.ts';
import { TABLE_HEIGHT, WIDTH } from '../src/render/layout/frame.ts';
import { createPainter } from '../src/render/painter.ts';
import { handScene, type Position, positionsOf, tableScene } from '../test/render/scenes.ts';
import { FULL_BOARD, plainBoardPicture } from './plain-board.ts';
import { report } from './report.ts';
import { sized } from './smoke.ts';

/** Not counted: the compiler is still at work in these. */
const WARM_UP_BATCHES = sized(5, 0);
const BATCHES = sized(21, 1);
const TABLES = sized(500, 10);
const painter = await createPainter();

/** Runs the jobs in turn, batch by batch, so that a busy machine slows them all alike. */
async function medianCosts<Name extends string>(
  jobs: Record<Name, () => unknown>,
): Promise<Record<Name, number>> {
  const runs = sized(20, 1);
  const timed = Object.entries<() => unknown>(jobs).map(([name, job]) => ({
    name,
    job,
    costs: [] as number[],
  }));
  for (const _ of range(WARM_UP_BATCHES + BATCHES)) {
    for (const { job, costs } of timed) {
      const start = process.cpuUsage();
      for (const _ of range(runs)) {
        await job();
        // Canvases are freed in a turn of the event loop, and each job should pay for its own.
        await nextTurn();
      }
      const { user, system } = process.cpuUsage(start);
      costs.push((user + system) / 1000 / runs);
    }
  }
  const medians = timed.map(({ name, costs }) => [
    name,
    at(
      costs.slice(WARM_UP_BATCHES).sort((a, b) => a - b),
      BATCHES >> 1,
    ),
  ]);
  return Object.fromEntries(medians);
}

/** The table and both hands. Each table has names of its own. */
function move(position: Position, table: number): Promise<Buffer[]> {
  const scene = tableScene(position, [[`Ana ${table}`], [`Benedikt ${table}`]]);
  const hands = [0, 1].map((seat) => painter.hand(handScene(position, seat, scene)));
  return Promise.all([painter.table(scene), ...hands]);
}

/** Each call makes the next move of one round after another. */
function moves(preset: PresetName, house: House = {}): () => Promise<unknown> {
  const rounds = range(12).flatMap((table) =>
    positionsOf(preset, house, 2, table).map((position) => ({ position, table })),
  );
  let made = 0;
  return () => {
    const { position, table } = at(rounds, made++ % rounds.length);
    return move(position, table);
  };
}

async function measureSpeed(): Promise<void> {
  let painted = 0;
  // A text that this board does not show, so that the painter's cache never has the scene.
  const fullBoard = (): Promise<Buffer> => {
    return painter.table({ ...FULL_BOARD, emptyBoard: `${painted++}` });
  };
  const ms = await medianCosts({
    plain: () => plainBoardPicture(),
    plainSameSize: () => plainBoardPicture(WIDTH, TABLE_HEIGHT),
    fullBoard,
    lineMove: moves('draw'),
    treeMove: moves('dutch'),
    trainMove: moves('mexican-train'),
  });
  for (const [name, cost] of Object.entries(ms)) console.log(`${name}: ${cost.toFixed(1)} ms`);
  report('Full board, to the plain way at its own size', ms.fullBoard / ms.plainSameSize, {
    most: 0.25,
  });
  report('Full board, to the plain 1000×640', ms.fullBoard / ms.plain, { most: 0.25 });
  report('Full board, KB', (await fullBoard()).length / 1000, { most: 100 });
  report('Three pictures of a move in draw, to the plain 1000×640', ms.lineMove / ms.plain);
  report('The same in dutch', ms.treeMove / ms.plain);
  report('The same in mexican-train', ms.trainMove / ms.plain);
}

/** Tables move ten at a time. Scenes are made as they are needed, so as not to be counted. */
async function measureMemory(): Promise<void> {
  const presets = ['draw', 'dutch', 'all-fives', 'chicken-foot', 'mexican-train'] as const;
  const megabytes: number[] = [];
  for (const turn of range(sized(12, 1))) {
    for (const batch of range(TABLES / 10)) {
      const tables = range(10).map((index) => batch * 10 + index);
      await Promise.all(
        tables.map((table) => {
          const round = positionsOf(at(presets, table % presets.length), {}, 2, table);
          return move(at(round, (table + turn) % round.length), table);
        }),
      );
    }
    megabytes.push(Math.round(process.memoryUsage.rss() / 1e6));
  }
  console.log(`Resident MB after each move at ${TABLES} tables: ${megabytes.join(' ')}`);
  report('Most resident MB', Math.max(...megabytes), { most: 300 });
}

// Memory has a run of its own, since the plain way's canvases would be counted in it.
await (process.argv.includes('memory') ? measureMemory() : measureSpeed());
