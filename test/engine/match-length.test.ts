import { expect, test } from 'vitest';
import { outcomeOf } from '../../src/engine/match.ts';
import { PRESET_NAMES } from '../../src/engine/presets/index.ts';
import { briefRules } from '../../src/table/screens/rules.ts';
import { en } from '../../src/words/en/index.ts';
import { blockedOn } from '../support/endings.ts';
import { randomMatch, rulesOf } from '../support/games.ts';

const TIED = ['3-1', '2-2'];
const winners = (rules, state) =>
  outcomeOf({ rules, round: blockedOn(rules, TIED, state) })?.winners;

test.each(PRESET_NAMES)('%s can be played over two rounds with no target', (preset) => {
  expect(randomMatch(rulesOf(preset, { rounds: 2, target: 0 }), 4, 1).sheet).toHaveLength(2);
});

test('a tie counts as a round; the best total wins, and equals share', () => {
  const rules = rulesOf('classic', { rounds: 3 });
  expect(winners(rules, { number: 2, scores: [9, 30] })).toBeUndefined();
  expect(winners(rules, { number: 3, scores: [9, 30] })).toEqual([1]);
  expect(winners(rules, { number: 3, scores: [9, 9] })).toEqual([0, 1]);
});

test('a target ends the match sooner', () => {
  expect(winners(rulesOf('block', { rounds: 5 }), { number: 2, scores: [100, 0] })).toEqual([0]);
});

test('once time is up the best total wins, and a shared lead plays on', () => {
  const rules = rulesOf('classic', { minutes: 10 });
  expect(winners(rules, { scores: [9, 30] })).toBeUndefined();
  expect(winners(rules, { scores: [9, 30], overtime: true })).toEqual([1]);
  expect(winners(rules, { scores: [9, 9], overtime: true })).toBeUndefined();
  expect(
    winners(rulesOf('mexican-train', { minutes: 10 }), { scores: [9, 30], overtime: true }),
  ).toEqual([0]);
});

test.each([
  ['block', { rounds: 5 }, /__5 rounds__.*To 100/],
  ['classic', { rounds: 5 }, /· __5 rounds__$/m],
  ['classic', { minutes: 20 }, /__20 min__ · Highest total wins/],
] as const)('the lobby of %s with %o gives its length once', (preset, house, text) => {
  const brief = briefRules(en, { preset, rules: rulesOf(preset, house) }, 2);
  expect(brief).toMatch(text);
  expect(brief.match(/\d rounds| min/g)).toHaveLength(1);
});
