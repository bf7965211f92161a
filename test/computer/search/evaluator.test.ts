import { expect, test } from 'vitest';
import { Evaluator, NOBODY } from '../../../src/computer/search/evaluator.ts';
import type { Rules } from '../../../src/engine/rules.ts';
import { rulesOf, scene } from '../../support/games.ts';
import { viewOf } from '../positions.ts';

/** What seat 0 makes of a round that takes the score from one pair of totals to another. */
function judged(rules: Rules, from: number[], to: number[], winner: number) {
  const evaluator = new Evaluator(
    viewOf(rules, scene(rules, { hands: ['6-6', '5-5'], scores: from })),
  );
  const finish = { scores: to, winner };
  return {
    worth: evaluator.worth(finish, 0.3),
    won: evaluator.won(finish),
    points: evaluator.points(finish),
  };
}

test('a loss of 12 is much worse than a loss of 8 only when it loses the match', () => {
  const rules = rulesOf('block');
  const gap = (level: number) =>
    judged(rules, [level, level], [level, level + 8], 1).worth -
    judged(rules, [level, level], [level, level + 12], 1).worth;
  expect(gap(0)).toBeGreaterThan(0);
  expect(gap(90)).toBeGreaterThan(5 * gap(0));
});

test('where points are a penalty, fewer are better', () => {
  const rules = rulesOf('chicken-foot');
  const light = judged(rules, [30, 30], [35, 30], 1);
  expect(light.points).toBe(-5);
  expect(light.worth).toBeGreaterThan(judged(rules, [30, 30], [80, 30], 1).worth);
});

test('where ends score, the round goes to whoever scored most in it, not whoever went out', () => {
  const rules = rulesOf('all-fives');
  expect(judged(rules, [0, 50], [30, 60], 1)).toMatchObject({ won: 1, points: 20 });
  expect(judged(rules, [0, 50], [10, 60], NOBODY).won).toBe(0.5);
  expect(judged(rules, [0, 145], [30, 150], 1).won).toBe(0);
});

test('in a one-round game a win by nothing beats a tie', () => {
  const rules = rulesOf('block', { target: 0 });
  expect(judged(rules, [0, 0], [0, 0], 0).worth).toBeGreaterThan(
    judged(rules, [0, 0], [0, 0], NOBODY).worth + 0.5,
  );
});
