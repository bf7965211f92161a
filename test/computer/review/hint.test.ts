import { expect, test } from 'vitest';
import { hintFor } from '../../../src/computer/review/hint.ts';
import type { PresetName } from '../../../src/engine/presets/index.ts';
import { tellHint } from '../../../src/words/advice.ts';
import { en } from '../../../src/words/en/index.ts';
import { rulesOf, scene } from '../../support/games.ts';
import { viewOf } from '../positions.ts';

function hinted(preset: PresetName, hands: string[], moves: string): string {
  const rules = rulesOf(preset);
  const view = viewOf(rules, scene(rules, { hands, moves }));
  return tellHint(en, view, hintFor(view, 20_000));
}

test('a hint names a score', () => {
  expect(hinted('all-fives', ['6-3 5-4 2-1 1-0', '6-6 6-5 3-1 4-0'], '6-3')).toBe(
    'Hint: **6|6 on 6**. It scores 15 points at once.',
  );
});

test('a hint reads a pass', () => {
  expect(hinted('block', ['4-2 4-4 6-2', '6-6 3-0'], '4-2 pass')).toBe(
    'Hint: **4|4 on 4**. The next player passed on every number that it leaves open.',
  );
});

test('a draw is advised only when nothing fits', () => {
  expect(hinted('classic', ['6-3 5-4', '6-0 2-1'], '6-3')).toBe(
    'Hint: **6|0 on 6**. Nothing else fits.',
  );
  expect(hinted('classic', ['6-3 5-4', '4-0 2-1'], '6-3')).toBe('Hint: **drawing**.');
});

test('a last tile is said to win the round, at one end or two', () => {
  for (const last of ['6-3', '6-0']) {
    expect(hinted('block', ['6-5 5-3 1-1', `${last} 5-5`], '6-5 5-5@6-5 5-3@5-5')).toMatch(
      /^Hint: \*\*6\|\d on \d\*\*\. It is your last tile, and wins the round\.$/,
    );
  }
});
