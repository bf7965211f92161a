import { expect, test } from 'vitest';
import { range, sum } from '../../../src/base/list.ts';
import { CONTENDERS } from '../../../src/computer/arena/contenders.ts';
import { pairsOf } from '../../../src/computer/arena/duel.ts';
import { figuresOf } from '../../../src/computer/arena/figures.ts';
import { RIVALS, type Rival } from '../../../src/computer/rivals/characters.ts';
import { STYLE_OF } from '../../../src/computer/rivals/styles.ts';
import { lay } from '../../../src/engine/board.ts';
import { isPlay, makeMove, type Play } from '../../../src/engine/move.ts';
import { PRESETS } from '../../../src/engine/presets/index.ts';
import { hasNumber, isDouble, otherHalf, pipsOf } from '../../../src/engine/tile.ts';
import type { SeatView } from '../../../src/engine/view.ts';
import { randomRounds, viewOf } from '../../computer/positions.ts';

const { rules } = PRESETS.block;
const playerOf = (rival: Rival) => CONTENDERS[STYLE_OF[rival]];
const QUICK = RIVALS.slice(0, 4);

const VIEWS = range(800)
  .flatMap((seed) => randomRounds(rules, 2, seed, 1).flat())
  .filter((round) => !round.result && round.board.length > 0)
  .map((round) => viewOf(rules, round));

const opened = (view: SeatView, play: Play) =>
  otherHalf(play.tile, lay(view.board, play).at(-1)!.joint!);

/** Where moves differ in a trait: by rival, how often it chose one with the most of that trait. */
function sharesOf(trait: (view: SeatView, play: Play) => number, views = VIEWS) {
  const valuesIn = (view: SeatView) => view.moves.filter(isPlay).map((play) => trait(view, play));
  const telling = views.filter((view) => new Set(valuesIn(view)).size > 1);
  expect(telling.length).toBeGreaterThan(100);
  const shareOf = (rival: Rival) =>
    sum(
      telling.map((view) =>
        Number(trait(view, playerOf(rival)(view) as Play) === Math.max(...valuesIn(view))),
      ),
    ) / telling.length;
  return QUICK.map((rival) => ({ rival, share: shareOf(rival) })).sort((a, b) => b.share - a.share);
}

const noDouble = VIEWS.filter(
  ({ moves }) => !moves.filter(isPlay).some(({ tile }) => isDouble(tile)),
);

test('Bit plays its lightest tile more often than the others', () => {
  const [first, second] = sharesOf((_, { tile }) => -pipsOf(tile));
  expect(first!.rival).toBe('bit');
  expect(first!.share - second!.share).toBeGreaterThan(0.1);
});

test('Duo alone lays a double whenever it can', () => {
  const [first, second] = sharesOf((_, { tile }) => Number(isDouble(tile)));
  expect(first).toEqual({ rival: 'duo', share: 1 });
  expect(second!.share).toBeLessThan(1);
});

test('Echo opens its best number more often than the others', () => {
  const [first, second] = sharesOf(
    (view, play) => view.hand.filter((tile) => hasNumber(tile, opened(view, play))).length,
    noDouble,
  );
  expect(first!.rival).toBe('echo');
  expect(first!.share - second!.share).toBeGreaterThan(0.05);
});

test('Servo opens a number that its opponent passed on more often than the others', () => {
  const [first, second] = sharesOf((view, play) =>
    Number(
      view.history.some(
        (move) =>
          move.kind === 'pass' &&
          move.seat !== view.seat &&
          move.lacking.includes(opened(view, play)),
      ),
    ),
  );
  expect(first!.rival).toBe('servo');
  expect(first!.share - second!.share).toBeGreaterThan(0.05);
});

test('no two rivals play the same thirty positions alike', () => {
  const views = VIEWS.filter(({ moves }) => moves.length > 2).slice(0, 30);
  const games = RIVALS.map((rival) => views.map((view) => makeMove(playerOf(rival)(view))).join());
  expect(new Set(games).size).toBe(RIVALS.length);
});

// The two rivals that search take minutes to measure: docs/develop/figures.md has the arena's figures for them.
test.each([
  ['duo', 'bit'],
  ['echo', 'duo'],
  ['servo', 'echo'],
] as const)('%s beats %s in the arena', (upper, lower) => {
  const duel = { rules, seats: 2, seed: 'ladder' };
  const pairs = pairsOf({ ...duel, a: playerOf(upper), b: playerOf(lower) });
  const { roundWinRate, ci95 } = figuresOf(range(800).map(() => pairs.next().value));
  expect(roundWinRate - ci95).toBeGreaterThan(0.5);
});
