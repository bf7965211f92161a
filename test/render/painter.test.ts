import { createHash } from 'node:crypto';
import { createCanvas, loadImage } from 'canvas';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/base/list.ts';
import { PRESET_NAMES } from '../../src/engine/presets/index.ts';
import { leaderboardCard } from '../../src/records/pictures/leaderboard.ts';
import { gridOf, statsCard } from '../../src/records/pictures/stats.ts';
import { feltFor, layBoard } from '../../src/render/layout/board.ts';
import { frameOf } from '../../src/render/layout/frame.ts';
import { type Point, shift } from '../../src/render/layout/geometry.ts';
import { COLOUR, NUMBER_COLOURS } from '../../src/render/paint/theme.ts';
import { createPainter } from '../../src/render/painter.ts';
import type { SeatScene, ShownHand } from '../../src/render/scene.ts';
import {
  handScene,
  leaderboardScene,
  positionsOf,
  showdownScene,
  statsScene,
  tableScene,
} from './scenes.ts';

const painter = await createPainter();

const digest = async (png: Promise<Buffer>) =>
  createHash('sha1')
    .update(await png)
    .digest('hex');

async function decode(png: Promise<Buffer>) {
  const image = await loadImage(await png);
  const { width, height } = image;
  const ctx = createCanvas(width, height).getContext('2d');
  ctx.drawImage(image, 0, 0);
  const data = Buffer.from(ctx.getImageData(0, 0, width, height).data);
  const colourAt = ({ x, y }: Point) => {
    const start = 4 * (Math.floor(y) * width + Math.floor(x));
    return `#${data.toString('hex', start, start + 3)}`;
  };
  return { width, height, data, colourAt };
}

/** Fails with the names of the pictures that look like an earlier one. */
async function expectAllDifferent(pictures: Record<string, Promise<Buffer>>) {
  const digests = await Promise.all(Object.values(pictures).map(digest));
  expect(
    Object.keys(pictures).filter((_, index) => digests.indexOf(digests[index]!) < index),
  ).toEqual([]);
}

const round = positionsOf('partnership', {}, 4, 5);
const midway = round[16]!;
const table = tableScene(midway);

describe('the table', () => {
  test.each(PRESET_NAMES)('of %s is no taller than 3:4 and at most 100 KB', async (preset) => {
    const positions = positionsOf(preset, {}, 4, 2);
    for (const position of [positions[0]!, positions.at(-1)!]) {
      const png = await painter.table(tableScene(position));
      expect(png.readUInt32BE(20) / png.readUInt32BE(16)).toBeLessThanOrEqual(3 / 4);
      expect(png.length).toBeLessThanOrEqual(100_000);
    }
  });

  test('shows the right number of pips on every half, the open ends and the last tile', async () => {
    const { colourAt } = await decode(painter.table(table));
    const { tiles, chips } = layBoard(
      table,
      table.ends,
      feltFor(table, table.ends, frameOf(4, table.direction).felt),
    );
    for (const spot of tiles) {
      const counted = spot.faces.map((number, half) => {
        const cells = range(9).map((cell) =>
          shift(
            spot,
            spot.size * ((half - 0.5) * 0.95 + ((cell % 3) - 1) * 0.23),
            spot.size * (Math.floor(cell / 3) - 1) * 0.23,
          ),
        );
        return cells.filter(({ x, y }) => colourAt({ x, y: y - 1 }) === NUMBER_COLOURS[number])
          .length;
      });
      expect(counted).toEqual(spot.faces);
    }
    expect(chips.map(({ x, y, radius }) => colourAt({ x: x - radius + 4, y }))).toEqual([
      COLOUR.gold,
      COLOUR.gold,
    ]);
    const haloed = tiles.map((spot) => colourAt(shift(spot, 0, spot.size / 2 + 2)) === COLOUR.sky);
    expect(haloed).toEqual(tiles.map((spot) => spot === tiles.at(-1)));
  });

  test.each([4, 8])('shows all that it is told, with %i seats', async (count) => {
    const plain = { ...table.seats[0]!, isTurn: false, notes: [], computer: false };
    const base = { ...table, seats: range(count).map(() => plain) };
    const seated = (change: Partial<SeatScene>) =>
      painter.table({ ...base, seats: base.seats.with(1, { ...plain, ...change }) });
    await expectAllDifferent({
      base: painter.table(base),
      name: seated({ names: ['Zoë'] }),
      team: seated({ team: { index: 0, label: 'B' } }),
      held: seated({ held: 30 }),
      score: seated({ score: '999' }),
      penalty: seated({ penalty: true }),
      train: seated({ train: 'A' }),
      closed: painter.table({ ...base, ends: base.ends.map((end) => ({ ...end, closed: true })) }),
      counted: painter.table({
        ...base,
        ends: base.ends.map((end) => ({ ...end, counted: true })),
      }),
      turn: seated({ isTurn: true }),
      note: seated({ notes: ['away'] }),
      computer: seated({ computer: true }),
      direction: painter.table({ ...base, direction: 'clockwise' }),
      caption: painter.table({ ...base, caption: 'Round 9' }),
      boneyard: painter.table({ ...base, boneyard: { count: 9, label: 'Boneyard' } }),
      sum: painter.table({ ...base, endsSum: 'Ends 15' }),
      label: painter.table({
        ...base,
        ends: base.ends.map((end) => ({ ...end, label: `${end.label}a` })),
      }),
    });
  });

  test("shows a train's marker", async () => {
    const trains = tableScene(positionsOf('mexican-train', {}, 3, 0)[0]!);
    const seats = trains.seats.with(1, { ...trains.seats[1]!, marked: true });
    await expectAllDifferent({
      closed: painter.table(trains),
      marked: painter.table({ ...trains, seats }),
    });
  });
});

describe('a hand', () => {
  test('of seven is the table with a rack below, cut where the felt is empty', async () => {
    const scene = { ...handScene(round[1]!, 0), you: undefined };
    expect(scene.tiles.length).toBeGreaterThanOrEqual(6);
    const [above, hand] = await Promise.all([
      decode(painter.table(scene.table)),
      decode(painter.hand(scene)),
    ]);
    expect(hand.data.subarray(0, above.data.length).equals(above.data)).toBe(true);
    expect(hand.height).toBeGreaterThan(above.height + 100);
    expect(hand.height).toBeLessThanOrEqual(0.7 * hand.width);
  });

  test.each(range(4))(
    'of seat %i has its card at the bottom, and its partner opposite',
    async (seat) => {
      const lit = async (turn: number) => {
        const seats = table.seats.map((one, index) => ({ ...one, isTurn: index === turn }));
        const scene = { ...handScene(midway, seat), table: { ...table, seats } };
        const { colourAt } = await decode(painter.hand(scene));
        const { height } = await decode(painter.table(table));
        return [8, height - 9].map((y) => colourAt({ x: 360, y }) === COLOUR.ivory);
      };
      expect(await lit(seat)).toEqual([false, true]);
      expect(await lit((seat + 2) % 4)).toEqual([true, false]);
    },
  );

  test('marks what can be played and what is new, and dims all when nothing fits', async () => {
    const held = { tile: '6-4', playable: false, fresh: false } as const;
    const base = { table, seat: 0, dims: false };
    await expectAllDifferent({
      plain: painter.hand({ ...base, tiles: [held] }),
      stuck: painter.hand({ ...base, tiles: [held], dims: true }),
      other: painter.hand({ ...base, tiles: [{ ...held, tile: '6-5' }] }),
      playable: painter.hand({ ...base, tiles: [{ ...held, playable: true }] }),
      fresh: painter.hand({ ...base, tiles: [{ ...held, fresh: true }] }),
      empty: painter.hand({ ...base, tiles: [] }),
    });
  });

  test.each(['partnership', 'all-fives', 'mexican-train'] as const)(
    'of %s is the same from parts that were kept as from fresh ones',
    async (preset) => {
      const scenes = positionsOf(preset, {}, 4, 3)
        .slice(8, 20)
        .flatMap((position) => [1, 2].map((seat) => handScene(position, seat)));
      for (const scene of scenes) {
        const fresh = await createPainter();
        expect(await digest(painter.hand(scene))).toBe(await digest(fresh.hand(scene)));
      }
    },
  );
});

describe('pictures made at once', () => {
  const other = positionsOf('mexican-train', {}, 4, 1)[20]!;
  const jobs = range(4).flatMap((seat) => [
    () => painter.hand(handScene(midway, seat)),
    () => painter.hand(handScene(other, seat)),
    () => painter.table(tableScene(round[seat]!)),
    () => painter.showdown(showdownScene(round[seat]!)),
  ]);

  test("never show one another's tiles", async () => {
    const alone: string[] = [];
    for (const job of jobs) alone.push(await digest(job()));
    const together = await Promise.all([...jobs, ...jobs.toReversed()].map((job) => digest(job())));
    expect(together).toEqual([...alone, ...alone.toReversed()]);
  });

  test('are not harmed by those that fail', async () => {
    const before = await digest(painter.table(table));
    const broken = {
      ...table,
      board: [{ tile: '99-1', parent: null, joint: null, train: null }],
    } as const;
    for (const _ of range(6)) await expect(painter.table(broken)).rejects.toThrow('Not a tile');
    expect(await digest(painter.table(table))).toBe(before);
  });
});

test('a showdown shows all that it is told', async () => {
  const base = showdownScene(round.at(-1)!);
  const plain = { ...base.hands[0]!, tiles: ['6-4', '2-1'] as const, winner: false };
  const dealt = (change: Partial<ShownHand>) =>
    painter.showdown({ ...base, hands: base.hands.with(0, { ...plain, ...change }) });
  await expectAllDifferent({
    base: painter.showdown(base),
    headline: painter.showdown({ ...base, headline: 'A tie' }),
    celebration: painter.showdown({ ...base, celebration: 'Six-love!' }),
    plain: dealt({}),
    tiles: dealt({ tiles: ['6-4', '2-0'] }),
    count: dealt({ count: '99 pips' }),
    winner: dealt({ winner: true }),
    turn: dealt({ isTurn: true }),
  });
});

test('a leaderboard sets apart the asker and newcomers', async () => {
  const base = leaderboardScene();
  const fifth = (change: object) =>
    painter.card(
      leaderboardCard({ ...base, rows: base.rows.with(4, { ...base.rows[4]!, ...change }) }),
    );
  await expectAllDifferent({
    base: painter.card(leaderboardCard(base)),
    asker: fifth({ isAsker: true }),
    provisional: fifth({ provisional: true }),
    cells: fifth({ cells: ['1', '2', '3'] }),
    noAsker: painter.card(leaderboardCard({ ...base, asker: null })),
    empty: painter.card(leaderboardCard({ ...base, rows: [], asker: null })),
  });
});

describe('a rating graph', () => {
  test('is drawn for any number of games', async () => {
    const base = { ...statsScene(0), figures: [] };
    const graphs = [0, 1, 2, 100].map((games) => [
      games,
      painter.card(statsCard({ ...base, ratings: statsScene(games).ratings })),
    ]);
    await expectAllDifferent(Object.fromEntries(graphs));
  });

  test.each([
    [[1000], [980, 990, 1000, 1010, 1020]],
    [
      [0, 0],
      [-1, 0, 1],
    ],
    [
      [940, 1240],
      [900, 1000, 1100, 1200, 1300],
    ],
    [
      [-3.2, 11],
      [-5, 0, 5, 10, 15],
    ],
  ])('of %j has lines at %j', (ratings, lines) => expect(gridOf(ratings)).toEqual(lines));
});
