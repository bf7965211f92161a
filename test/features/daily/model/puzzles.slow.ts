import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { range } from '../../../../src/base/list.ts';
import { runAtOnce } from '../../../../src/base/slices.ts';
import { makePuzzle } from '../../../../src/features/daily/model/generator.ts';
import { checkPuzzle } from './check-puzzle.ts';

/** Set DAILY_PUZZLES to prove more. */
const NUMBERS = range(Number(process.env.DAILY_PUZZLES ?? 7)).map((index) => index + 1);

it.each(NUMBERS)('puzzle %i is fair and truly explained, says the naive solver', (number) => {
  checkPuzzle(runAtOnce(makePuzzle(number)));
});

it('makes the puzzles that every released version makes, one of each grade', () => {
  const positions = range(7).map((day) => {
    const { laid, turns, known, answer, mistakes } = runAtOnce(makePuzzle(day + 1));
    return [laid, turns, known.deals[0]![0], answer, mistakes.map(({ lay }) => lay)];
  });
  expect(createHash('sha256').update(JSON.stringify(positions)).digest('hex')).toBe(
    '637a5f36e201a38b21d3df84111768e8e1a0260f07b3b19b578062ae1991ce64',
  );
});
