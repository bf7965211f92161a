import { expect, test } from 'vitest';
import { layBoard } from '../../src/render/layout/board.ts';
import { frameOf } from '../../src/render/layout/frame.ts';
import { rulesOf, scene } from '../support/games.ts';
import { tableScene } from './scenes.ts';

const hands = ['6-6 6-3 6-1 2-2', '6-4 6-2 3-3 1-0'];

test.each([
  ['all-fives', '6-6', '6 6'],
  ['all-fives', '6-6 6-4@6-6', '4 6'],
  ['all-fives', '6-6 6-4@6-6 6-3@6-6', '3 4 6 6'],
  ['all-fives', '6-6 6-4@6-6 6-3@6-6 6-2@6-6', '2 3 4 6'],
  ['five-up', '6-3 3-3@6-3 6-6@6-3', '3 6'],
  ['dutch', '6-6 6-4@6-6', '4 6'],
  // These games fill all four sides of the lead before anything else.
  ['chicken-foot', '6-6', '6 6 6 6'],
  ['french', '6-6', '6 6 6 6'],
] as const)('in %s after %s the picture marks the ends %s', (preset, moves, marked) => {
  const rules = rulesOf(preset);
  const table = tableScene({ rules, round: scene(rules, { hands, moves }) });
  const { chips } = layBoard(table, table.ends, frameOf(2, 'clockwise').felt);
  expect(chips.map(({ label }) => label).sort()).toEqual(marked.split(' '));
});
