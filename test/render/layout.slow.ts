import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/base/list.ts';
import { runAtOnce } from '../../src/base/slices.ts';
import { PRESET_NAMES } from '../../src/engine/presets/index.ts';
import { halves, isDouble, tilesOf } from '../../src/engine/tile.ts';
import { feltFor, layBoard, READABLE_SIZE, type TileSpot } from '../../src/render/layout/board.ts';
import { frameOf, TABLE_HEIGHT, WIDTH } from '../../src/render/layout/frame.ts';
import { centreOf } from '../../src/render/layout/geometry.ts';
import { rackFor, stand } from '../../src/render/layout/rack.ts';
import { grow, spreadOf, spreadOfTree } from '../../src/render/layout/spread.ts';
import { layTrains } from '../../src/render/layout/trains.ts';
import { anyGame, doublesFirst, randomRound } from '../support/games.ts';
import { badJoints, collisions, moved, touchOn, within } from './flaws.ts';
import { type Position, positionsOf, tableScene } from './scenes.ts';

/** The positions just after each tile is laid. */
const plays = (positions: Position[]) =>
  positions.filter(
    ({ round }, index) => round.board.length > (positions[index - 1]?.round.board.length ?? 0),
  );

function laidOut(position: Position) {
  const scene = tableScene(position);
  const whole = frameOf(scene.seats.length, scene.direction).felt;
  const felt = feltFor(scene, scene.ends, whole);
  return { ...scene, whole, felt, ...layBoard(scene, scene.ends, felt) };
}

function checkBoard(position: Position) {
  const scene = laidOut(position);
  const { board, branching, ends, felt, tiles, chips, legend } = scene;
  expect(tiles[0]!.size).toBe(layBoard(scene, ends, scene.whole).tiles[0]!.size);
  expect([
    ...collisions(tiles, legend?.rest ?? felt),
    ...badJoints(board, tiles, branching === 'in-line'),
  ]).toEqual([]);
  expect(tiles.map(({ faces }) => faces.toSorted((a, b) => b - a)).join()).toBe(
    board.map(({ tile }) => halves(tile)).join(),
  );
  const wanted = ends.flatMap(({ at, label, room, due }) => {
    const isFoot = branching === 'feet' && at > 0;
    return range(room > 2 && !due && !isFoot ? room - 2 : room).map(() => label);
  });
  expect(chips.map(({ label }) => label).sort()).toEqual(wanted.sort());
  expect(
    [...chips, ...(legend?.chips ?? [])].every((chip) => within(chip, felt, chip.radius)),
  ).toBe(true);
  const inStrip = tiles[0]!.size < READABLE_SIZE ? wanted : [];
  expect(new Set(legend?.chips.map(({ label }) => label))).toEqual(new Set(inStrip));
}

function checkTrains(position: Position) {
  const { board, ends, seats } = tableScene(position);
  const { height, felt, centre, rows } = layTrains(board, ends, seats.length);
  expect(height).toBeLessThanOrEqual(TABLE_HEIGHT);
  expect(collisions([centre, ...rows.flatMap(({ tiles }) => [...tiles.values()])], felt)).toEqual(
    [],
  );
  for (const { train, tiles, fold, chip } of rows) {
    const end = ends.find((open) => open.train === train)!;
    expect(tiles.size + (fold?.count ?? 0)).toBe(
      board.filter((laid) => laid.train === train).length,
    );
    expect(([...tiles.values()].at(-1) ?? centre).faces[1]).toBe(end.number);
    expect([chip!.label, within(chip!, felt, chip!.radius)]).toEqual([end.label, true]);
    for (const [index, spot] of tiles) {
      const parent = tiles.get(board[index]!.parent!);
      if (parent) expect(touchOn(spot, parent, board[index]!.joint)).toBe(true);
    }
  }
}

const check = (position: Position) =>
  (position.rules.branching === 'trains' ? checkTrains : checkBoard)(position);

describe('tiles lie as on a table, and every open end has its chip', () => {
  test.each(PRESET_NAMES)('after every tile of %s', (preset) => {
    for (const seed of range(3)) plays(positionsOf(preset, {}, 4, seed)).forEach(check);
  });

  test('at the end of a round under any house rules', () => {
    const property = fc.property(anyGame, ({ rules, seats, seed }) =>
      check({ rules, round: randomRound(rules, seats, seed).at(-1)! }),
    );
    fc.assert(property, { numRuns: 80 });
  });

  test.each(['block', 'dutch', 'chicken-foot', 'mexican-train'] as const)(
    'with double-18 dealt out in %s',
    (preset) => {
      check(positionsOf(preset, { set: 18, hand: 23 }, 8, 1).at(-1)!);
    },
  );

  test.each([
    ['dutch', { set: 18, hand: 'all' }, 8, 0],
    ['dutch', { set: 18, hand: 'all' }, 8, 12],
    ['dutch', { set: 18, hand: 'all' }, 2, 2],
    ['chicken-foot', { set: 18, hand: 23 }, 8, 0],
    ['chicken-foot', { set: 12 }, 6, 62],
  ] as const)('where branches shut each other in: %s %j', (preset, house, seats, seed) => {
    check(positionsOf(preset, house, seats, seed).at(-1)!);
  });

  test('the judge of these tests sees an overlap, a loose tile and one off the felt', () => {
    const { board, tiles, felt } = laidOut(plays(positionsOf('block', {}, 2, 0))[1]!);
    const placed = (x: number) => tiles.with(1, { ...tiles[1]!, x });
    expect(collisions(placed(tiles[0]!.x), felt)).toEqual(['1 overlaps 0']);
    expect(collisions(placed(WIDTH), felt)).toEqual(['1 leaves the felt']);
    expect(badJoints(board, placed(WIDTH))).toEqual(['1 does not touch 0']);
  });
});

test('a tree too full to untangle overlaps nothing, and a thread ties each loose tile', () => {
  const position = positionsOf('chicken-foot', { set: 18, hand: 23 }, 8, 12, doublesFirst).at(-1)!;
  const { board, tiles, threads, felt } = laidOut(position);
  const loose = threads.map((thread) => thread.map((end) => tiles.indexOf(end as TileSpot)));
  expect(loose.length).toBeGreaterThan(0);
  expect(badJoints(board, tiles)).toEqual(loose.map(([a, b]) => `${a} does not touch ${b}`));
  expect(collisions(tiles, felt)).toEqual([]);
});

describe('tiles keep their place', () => {
  function shareMoved(positions: Position[][]) {
    const changes = positions.flatMap((round) => {
      const spreads = plays(round).map((position) => spreadOf(tableScene(position)));
      return spreads.slice(1).map((after, index) => moved(spreads[index]!, after));
    });
    return changes.filter(Boolean).length / changes.length;
  }

  test('always in a double-6 line, where a half-tile is at least a twentieth of the width', () => {
    const rounds = range(120).map((seed) =>
      positionsOf('draw', { reserve: 0 }, 2 + (seed % 3), seed),
    );
    expect(shareMoved(rounds)).toBe(0);
    const sizes = rounds.map((round) => laidOut(round.at(-1)!).tiles[0]!.size);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(WIDTH / 20);
  });

  test.each(['all-fives', 'dutch', 'chicken-foot'] as const)(
    'at 95 in 100 plays of %s',
    (preset) => {
      expect(shareMoved(range(12).map((seed) => positionsOf(preset, {}, 4, seed)))).toBeLessThan(
        0.05,
      );
    },
  );

  test('a tree that was kept from move to move lies as one laid afresh, even after going back', () => {
    const scenes = plays(positionsOf('chicken-foot', { set: 12 }, 6, 3)).map((position) =>
      tableScene(position),
    );
    const kept = scenes.map(spreadOf);
    for (const index of [scenes.length - 1, 30]) {
      const scene = scenes[index]!;
      const fresh = spreadOfTree(scene, runAtOnce(grow(scene)));
      expect(kept[index]).toEqual(fresh);
      expect(spreadOf(scene)).toEqual(fresh);
    }
  });
});

describe("a chicken's foot", () => {
  const positions = plays(positionsOf('chicken-foot', {}, 4, 0));
  const foot = positions
    .at(-1)!
    .round.board.findIndex(({ tile }, index) => index > 0 && isDouble(tile));

  test('closes the other ends while it waits for its toes', () => {
    const { chips, board } = laidOut(positions[foot]!);
    const number = `${halves(board[foot]!.tile)[0]}`;
    expect(chips.filter(({ closed }) => !closed).map(({ label }) => label)).toEqual([
      number,
      number,
      number,
    ]);
  });

  test('fans out', () => {
    const [double, ...toes] = laidOut(positions[foot + 3]!).tiles.slice(foot);
    expect(toes.map(({ heading }) => (heading - double!.heading + 8) % 8).sort()).toEqual([
      5, 6, 7,
    ]);
  });
});

test.each([3, 4, 5, 6, 7, 8])('%i seats go round the felt in the direction of play', (seats) => {
  // On a screen, a polygon's signed area is positive when it runs clockwise.
  const winding = (direction: 'clockwise' | 'anticlockwise') => {
    const points = frameOf(seats, direction).cards.map(centreOf);
    const next = (index: number) => points[(index + 1) % seats]!;
    return Math.sign(
      points.reduce((area, { x, y }, index) => area + x * next(index).y - next(index).x * y, 0),
    );
  };
  expect([winding('clockwise'), winding('anticlockwise')]).toEqual([1, -1]);
});

test('a hand of any size stands in its rack', () => {
  const room = { width: 692, tallest: 270, largest: 64, comfortable: 38 };
  for (const count of [1, 2, 7, 10, 15, 16, 17, 40, 95, 189]) {
    const rack = rackFor(count, room);
    const spots = stand(tilesOf(18).slice(0, count), rack, { x: room.width / 2, y: 0 });
    expect(collisions(spots, { x: 0, y: 0, width: room.width, height: rack.height })).toEqual([]);
    expect(rack.height).toBeLessThanOrEqual(room.tallest);
  }
});
