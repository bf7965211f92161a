import { ButtonStyle } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { range } from '../../../src/base/list.ts';
import { publicView } from '../../../src/engine/view.ts';
import { MAX_CONTENT } from '../../../src/platform/delivery/message.ts';
import { layBoard } from '../../../src/render/layout/board.ts';
import { frameOf } from '../../../src/render/layout/frame.ts';
import type { HandScene } from '../../../src/render/scene.ts';
import { playTile } from '../../../src/table/model/play.ts';
import { tableView } from '../../../src/table/model/view.ts';
import { movesPages } from '../../../src/table/screens/moves.ts';
import { refusalText } from '../../../src/table/screens/refusal.ts';
import { en } from '../../../src/words/en/index.ts';
import { LANGUAGES } from '../../../src/words/languages.ts';
import { dealt, type Plan, type Sitting, staged } from '../model/sitting.ts';

const EIGHT = range(8).map((n) => `P${n}`);

const namesAt = ({ table }: Sitting) => table.seats.map(({ person }) => person!.name);
const handOf = (sitting: Sitting) => sitting.shown(sitting.mover);
const sceneAt = (sitting: Sitting) => handOf(sitting).pictures![0]!.scene as HandScene;
const green = (sitting: Sitting) =>
  handOf(sitting)
    .rows!.flatMap(({ components }) => components)
    .flatMap((one) => ('label' in one && one.style === ButtonStyle.Success ? one.label! : []));
const movesAt = ({ table }: Sitting, words = en) =>
  movesPages(words, tableView(table), publicView(table.match!.rules, table.match!.round)).map(
    ({ content }) => content,
  );

describe('where the ends score', () => {
  const FIVES: Plan = { preset: 'all-fives' };

  test('a lead that would score says so, and only such a tile is green', () => {
    const sitting = staged(FIVES, { hands: ['6-4 5-5 3-1', '2-2 1-0'] });
    expect(handOf(sitting).labels.slice(0, 3)).toEqual(['6|4 +10', '5|5 +10', '3|1']);
    expect(green(sitting)).toEqual(['6|4 +10', '5|5 +10']);
  });

  test('a tile that scores at only one of its two ends says so', () => {
    const sitting = staged(FIVES, { hands: ['5-1 6-5 1-1', '6-1 5-4 2-2'], moves: '5-1 6-1@5-1' });
    expect(green(sitting)).toEqual(['6|5 +10']);
  });

  test('a tile just drawn is not green', () => {
    const hands = ['6-6 1-1', '2-2'];
    const sitting = staged(FIVES, { hands, boneyard: '6-1 3-3 4-4 5-5', moves: '6-6 draw' });
    expect(handOf(sitting).content).toContain(`${sitting.mover} drew 6|1.`);
    expect(green(sitting)).toEqual([]);
  });

  test('the chips’ tags add up to the sum that is shown, at every move', () => {
    const sitting = dealt(FIVES);
    sitting.move();
    const sums: string[][] = [];
    for (; !sitting.round.result; sitting.move()) {
      const { table } = sceneAt(sitting);
      const { chips } = layBoard(table, table.ends, frameOf(2, 'clockwise').felt);
      sums.push([`Ends ${chips.reduce((sum, chip) => sum + chip.tag!.counts, 0)}`, table.endsSum]);
    }
    expect(sums.length).toBeGreaterThan(5);
    for (const [tags, shown] of sums) expect(tags).toBe(shown);
  });
});

describe('trains', () => {
  const trains = () =>
    staged(
      { preset: 'mexican-train' },
      { hands: ['12-5 1-1', '5-3 12-3 4-4'], moves: '12-5@12-12/0' },
    );

  test('have their owners’ letters, and one that the mover may not use looks closed', () => {
    const { ends, seats } = sceneAt(trains()).table;
    expect(ends.map(({ label, closed }) => `${label} ${closed}`)).toEqual([
      'A true',
      'B false',
      'M false',
    ]);
    expect(seats.map(({ train, penalty }) => [train, penalty])).toEqual([
      ['A', true],
      ['B', true],
    ]);
    expect(handOf(trains()).content).toContain('laid 12|5 on their own train.');
  });

  test('refuse a tile by naming the train that is closed', () => {
    const sitting = trains();
    const outcome = playTile({ userId: sitting.mover }, '5-3')(sitting.table, 0);
    if (outcome.ok) throw new Error('It was played');
    expect(refusalText(en, outcome.refusal, sitting.table)).toContain(
      `the train of ${namesAt(sitting)[0]} is closed`,
    );
    expect(sitting.try(playTile({ userId: sitting.mover }, '4-4'))).toBe('does-not-fit');
  });
});

describe('the story', () => {
  test('counts every tile drawn for the opening double', () => {
    const sitting = range(40)
      .map((seed) => dealt({ preset: 'chicken-foot', seed }))
      .find(({ round }) => round.history.filter(({ kind }) => kind === 'draw').length > 6)!;
    const counts = namesAt(sitting).map((name, seat) => {
      const drawn = sitting.round.history.filter((one) => one.seat === seat && one.kind === 'draw');
      return `${name} drew ${drawn.length} tiles.`;
    });
    expect(handOf(sitting).content).toContain(counts.join(' '));
    sitting.move();
    expect(handOf(sitting).content).toContain(counts.join(' '));
    expect(handOf(sitting).content).not.toMatch(/drew \d+\|/);
  });
});

test('17 tiles of double-12 get a short first page, and the picture says whose turn it is', () => {
  const sitting = dealt({ preset: 'draw', house: { set: 12, hand: 17 } });
  sitting.move();
  expect(handOf(sitting).rows!.length).toBeLessThanOrEqual(3);
  expect(handOf(sitting).labels.slice(-3)).toEqual(['Next', 'Refresh', 'More']);
  expect(sceneAt(sitting).tiles).toHaveLength(17);
  expect(sceneAt(sitting).prompt).toBe('Your turn');
});

describe('Moves', () => {
  test('lists the turns, the passes and how many of each number are down', () => {
    const sitting = staged(
      {},
      { hands: ['6-6 6-4 1-1', '4-3 2-2'], moves: '6-6 pass 6-4@6-6 4-3@6-4' },
    );
    const [first, second] = namesAt(sitting);
    const content = movesAt(sitting).join('\n');
    expect(content).toContain(
      `1. ${first} laid 6|6.\n2. ${second} passed on 6.\n3. ${first} laid 6|4 on 6.\n4. ${second} laid 4|3 on 4.`,
    );
    expect(content).toContain(`**Passes**\n- ${second} passed on 6\n`);
    expect(content).toContain('Number  0  1  2  3  4  5  6\nLaid    0  0  0  1  2  0  2');
    expect(content).not.toMatch(/1\|1|2\|2/);
  });

  test('loses no tile of the longest round, in any language', () => {
    const players = EIGHT.map((name) => name.padEnd(32, '_'));
    const sitting = dealt({ players, house: { set: 18, hand: 'all' } });
    sitting.playUntil(() => sitting.round.result);
    for (const words of LANGUAGES) {
      const pages = movesAt(sitting, words);
      expect(Math.max(...pages.map(({ length }) => length))).toBeLessThanOrEqual(MAX_CONTENT);
      expect(pages.join().match(/\d\|\d/g)).toHaveLength(sitting.round.board.length);
    }
  });
});
