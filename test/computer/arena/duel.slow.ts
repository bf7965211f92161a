import { expect, test } from 'vitest';
import { range } from '../../../src/base/list.ts';
import { CONTENDERS } from '../../../src/computer/arena/contenders.ts';
import { type Duel, pairsOf } from '../../../src/computer/arena/duel.ts';
import { figuresOf } from '../../../src/computer/arena/figures.ts';
import type { Player } from '../../../src/computer/players.ts';
import { searchMove } from '../../../src/computer/search/search.ts';
import { PASS } from '../../../src/engine/move.ts';
import { rulesOf } from '../../support/games.ts';

const { easy, normal, heaviest } = CONTENDERS;

function play(deals: number, duel: Omit<Duel, 'seed'>) {
  const pairs = pairsOf({ ...duel, seed: 'test' });
  return range(deals).map(() => pairs.next().value);
}

test.each([
  ['puerto-rican', 4],
  ['all-fives', 3],
  ['chicken-foot', 2],
] as const)('a player is exactly level with itself in %s, deal by deal', (preset, seats) => {
  for (const pair of play(3, { rules: rulesOf(preset), seats, a: heaviest, b: heaviest })) {
    expect(pair).toMatchObject({ won: 0.5, points: 0 });
  }
});

test('normal beats easy, in rounds, points and matches', () => {
  const figures = figuresOf(play(40, { rules: rulesOf('draw'), seats: 2, a: normal, b: easy }));
  expect(figures.roundWinRate - figures.ci95).toBeGreaterThan(0.5);
  expect(figures.pointsPerRound).toBeGreaterThan(0);
  expect(figures.matchWinRate).toBeGreaterThan(0.5);
});

test('normal beats easy in French, where a double is best held back', () => {
  const figures = figuresOf(play(150, { rules: rulesOf('french'), seats: 4, a: normal, b: easy }));
  expect(figures.roundWinRate).toBeGreaterThan(0.62);
});

test('even a hurried hard beats heaviest at partners', () => {
  const hurried: Player = (view) => searchMove(view, 4000);
  const rules = rulesOf('partnership', { lead: 'lot' });
  const { roundWinRate, ci95 } = figuresOf(play(25, { rules, seats: 4, a: hurried, b: heaviest }));
  expect(roundWinRate - ci95).toBeGreaterThan(0.5);
});

test('an illegal move stops the duel', () => {
  expect(() => play(1, { rules: rulesOf('block'), seats: 2, a: () => PASS, b: easy })).toThrow(
    'illegal pass',
  );
});

test('the intervals are those of the textbook', () => {
  const pairs = range(100).map((deal) => ({
    won: deal < 50 ? 1 : 0.5,
    points: 2,
    match: deal < 10 ? 1 : null,
  }));
  const figures = figuresOf(pairs);
  expect(figures).toMatchObject({
    roundWinRate: 0.75,
    pointsPerRound: 2,
    matches: 10,
    matchWinRate: 1,
  });
  expect(figures.ci95).toBeCloseTo(0.04925, 4);
  expect(figures.matchInterval95![0]).toBeCloseTo(0.7225, 4);
  expect(figures.matchInterval95![1]).toBeCloseTo(1);
});
