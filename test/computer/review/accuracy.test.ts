import { expect, test } from 'vitest';
import { range } from '../../../src/base/list.ts';
import { accuracyOf, stakesOf } from '../../../src/computer/review/accuracy.ts';
import { dice } from '../../support/games.ts';

const batch = (...chances: number[]) => chances.map((won) => ({ won, worth: won, points: 0 }));
const choice = (...chances: number[]) => stakesOf(batch(...chances), batch(...chances));

test('accuracy is the share kept of what was at stake, in a good deal as in a bad one', () => {
  expect(accuracyOf([choice(0.6, 0.4)])).toBe(100);
  expect(accuracyOf([choice(0.4, 0.6)])).toBe(0);
  expect(accuracyOf([choice(0.9, 0.6), choice(0.8, 0.9)])).toBe(75);
  expect(accuracyOf([choice(0.15, 0), choice(0.05, 0.1)])).toBe(75);
  expect(accuracyOf([choice(0.5, 0.51)])).toBeNull();
});

test('noise between equal moves is not counted as chances given up', () => {
  const random = dice(1);
  const noisy = () => batch(...range(5).map(() => 0.4 + 0.2 * random()));
  const givenUp = range(500).map(() => stakesOf(noisy(), noisy()).givenUp);
  // Taking the best of a single batch would give about 0.067.
  expect(Math.abs(givenUp.reduce((a, b) => a + b) / givenUp.length)).toBeLessThan(0.01);
});
