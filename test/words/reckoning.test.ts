import { expect, test } from 'vitest';
import { settle, settleBlock } from '../../src/engine/play/settle.ts';
import { publicView } from '../../src/engine/view.ts';
import { en } from '../../src/words/en/index.ts';
import { tellHand, tellResult } from '../../src/words/reckoning.ts';
import { latestMoves, tellConstraints, tellMoves } from '../../src/words/story.ts';
import { rulesOf, scene } from '../support/games.ts';

const NAMES = ['Ana', 'Ben', 'Cleo', 'Dev'];
const told = (rules, round) =>
  tellResult(en, rules, round.result, NAMES.slice(0, round.hands.length)).join('\n');
const LEVEL = ['2-1 4-2 5-3', '5-5 4-3'];
const PAIRS = ['1-1', '5-4', '6-6 6-2', '5-3'];

test.each([
  [
    'block',
    {},
    ['3-2', '6-5 4-4', '6-6'],
    'Fewest pips: Ana, with 5 against 19 and 12.\nPoints for Ana: 19 + 12 − 5 = 26',
  ],
  ['block', {}, LEVEL, 'Level on 17 pips, so nobody scores.'],
  [
    'dutch',
    {},
    LEVEL,
    'Level on 17 pips, so the fewest tiles win: Ben, with 2.\nPoints for Ben: 17',
  ],
  [
    'puerto-rican',
    {},
    PAIRS,
    'Fewest pips: Ben & Dev, with 17 against 22.\nPoints for Ben & Dev: 2 + 20 + 9 + 8 = 39',
  ],
  ['jamaican', {}, PAIRS, 'Lightest hand: Ana, with 2 against 8.\nPoints for Ana & Cleo: 1'],
  [
    'all-fives',
    {},
    ['1-0', '6-1', '5-2'],
    'Fewest pips: Ana, with 1 against 7 and 7.\nPoints for Ana: 7 + 7 = 14, rounded to 15',
  ],
] as const)('a block in %s says why it went to whom', (preset, house, hands, text) => {
  const rules = rulesOf(preset, house);
  expect(told(rules, settleBlock(rules, scene(rules, { hands: [...hands] })))).toBe(
    `Blocked: nobody can play. ${text}`,
  );
});

test.each([
  [
    'partnership',
    { capicua: 25 },
    [0, 0],
    25,
    'Points for Ana & Cleo: 9 + 8 = 17, + 25 capicúa = 42',
  ],
  [
    'partnership',
    { award: 'opponents-net' },
    [0, 0],
    0,
    'Points for Ana & Cleo: 9 + 8 − 20 = −3, counts as 0',
  ],
  ['jamaican', { sixLove: true }, [0, 4], 0, 'Six-love is broken: the score goes back to nothing.'],
] as const)(
  'going out in %s with %o shows its arithmetic',
  (preset, house, scores, capicua, text) => {
    const rules = rulesOf(preset, house);
    const round = scene(rules, { hands: PAIRS.with(0, ''), scores: [...scores] });
    const last = { tile: '5-3', ends: capicua ? [5, 3] : [5, 1] } as const;
    expect(told(rules, settle(rules, round, { end: 'domino', finisher: 0, last }))).toBe(
      `Ana has no tiles left.\n${text}`,
    );
  },
);

test('a double blank that costs 50 says so', () => {
  const rules = rulesOf('chicken-foot');
  const { result } = scene(rules, { hands: ['9-9', '0-0 9-4'], moves: '9-9' });
  expect(tellHand(en, rules, result!, 1)).toBe('9|4 + 0|0 (50) = 63 pips');
});

test.each([
  ['all-fives', {}, { hands: ['6-4 1-0', '2-2'], moves: '6-4' }, 'Ana laid 6|4 (ends 10, +10).'],
  [
    'fives-and-threes',
    {},
    { hands: ['6-6 6-1', '6-2'], moves: '6-6', scores: [58, 0] },
    'Ana laid 6|6 (ends 12, too many to count).',
  ],
  [
    'dutch',
    {},
    { hands: ['6-6 6-1', '2-2'], boneyard: '1-1 3-3 4-4 5-5', moves: '6-6 draw draw draw pass' },
    'Ana laid 6|6. Ben drew 3 tiles. Ben passed on 6.',
  ],
  [
    'partnership',
    { passBonus: 25 },
    { hands: ['6-6 6-5', '1-1', '2-2', '3-3'], moves: '6-6 pass pass pass' },
    'Ana laid 6|6. Ben passed on 6. Cleo passed on 6. Dev passed on 6. All three passed: +25 for Ana.',
  ],
  [
    'mexican-train',
    {},
    { hands: ['1-0', '2-0'], boneyard: '3-0 12-1', moves: 'draw pass' },
    'Ana drew 1 tile. Ana passed on 12.',
  ],
  [
    'mexican-train',
    {},
    {
      hands: ['12-3 3-3 12-1 9-9', '12-4 4-2'],
      moves: '12-3@12-12/0 12-4@12-12/1 3-3@12-3 12-1@12-12/M',
    },
    'Ana laid 3|3 on their own train. Ana laid 12|1 on the Mexican train. 3|3 must be covered first.',
  ],
  [
    'chicken-foot',
    {},
    { hands: ['9-9 2-1', '9-1 3-3'], moves: '9-9 9-1@9-9' },
    'Ben laid 9|1. 9|9 needs 3 more tiles first.',
  ],
] as const)(
  'the table of %s tells what happened and what binds the next player',
  (preset, house, setting, text) => {
    const rules = rulesOf(preset, house);
    const view = publicView(rules, scene(rules, setting));
    const names = NAMES.slice(0, view.held.length);
    expect(
      [...tellMoves(en, view, latestMoves(view), names), ...tellConstraints(en, view)].join(' '),
    ).toBe(text);
  },
);
