import { expect, test } from 'vitest';
import { range } from '../../src/base/list.ts';
import { dealRound } from '../../src/engine/deal/deal.ts';
import { HOUSE_RULES } from '../../src/engine/house-rules.ts';
import { PRESET_NAMES } from '../../src/engine/presets/index.ts';
import {
  LATER_RULES,
  makeRules,
  ORIGINAL_RULES,
  RULES,
  ruleOf,
} from '../../src/engine/rules/index.ts';
import { GAMES } from '../../src/table/buttons.ts';
import { makeOffer, parseOffer } from '../../src/table/play/offer.ts';
import { LANGUAGES } from '../../src/words/languages.ts';
import { briefOf } from '../../src/words/rules-text.ts';
import { rulesOf, seedOf } from '../support/games.ts';

// What every declaration must keep true, so that stored matches and posted buttons go on working.

test.each([
  ['classic', '0-0 6-2 3-0 2-0 6-6'],
  ['dutch', '6-2 6-4 5-0 2-2 6-0'],
  ['block', '6-6 5-2 4-2 3-1 4-3'],
  ['draw', '3-3 6-2 5-3 4-3 0-0'],
  ['partnership', '2-1 4-0 4-2 5-2 1-0'],
  ['puerto-rican', '6-0 4-0 6-5 6-4 4-2'],
  ['cuban', '8-4 8-8 7-4 9-2 6-3'],
  ['jamaican', '4-2 3-0 2-1 3-1 2-2'],
  ['all-fives', '6-2 2-2 4-0 3-2 4-3'],
  ['fives-and-threes', '2-1 6-0 4-3 2-0 6-3'],
  ['mexican-train', '3-1 3-0 6-6 8-2 10-3'],
  ['chicken-foot', '8-2 6-5 7-3 3-0 7-2'],
] as const)('%s deals as its first release did', (preset, tiles) => {
  expect(dealRound(rulesOf(preset), seedOf(1, 4)).hands[0]!.slice(0, 5).join(' ')).toBe(tiles);
});

test('a later rule is hashed only when it is not at its default', () => {
  const defaults = Object.entries(LATER_RULES).map(([name, rule]) => [name, rule.default]);
  expect(defaults).not.toEqual([]);
  expect(Object.keys(ORIGINAL_RULES)).toHaveLength(22);
  expect(Object.keys(makeRules(Object.fromEntries(defaults)))).toEqual(Object.keys(ORIGINAL_RULES));
  expect(makeRules({ goal: 'race' }).goal).toBe('race');
});

test('slots have no gap and no repeat', () => {
  expect(HOUSE_RULES.map((rule) => RULES[rule].slot)).toEqual(range(HOUSE_RULES.length));
});

const valuesOf = (rule) => [...(ruleOf(rule).choices ?? []), ...(ruleOf(rule).range ?? [])];

test.each(HOUSE_RULES)('every value of %s survives a button, and has words', (rule) => {
  expect(valuesOf(rule).length).toBeGreaterThan(1);
  for (const value of valuesOf(rule)) {
    const offer = {
      preferences: { preset: 'block', pace: 'slow', level: 'hard', house: { [rule]: value } },
      computers: 1,
    } as const;
    expect(parseOffer(makeOffer(offer).map(String))).toEqual(offer);
    const rules = { ...rulesOf('block'), [rule]: value };
    if (value) for (const words of LANGUAGES) expect(briefOf(words, rules, rule)).not.toBe('');
  }
});

test('a button has room for every house rule at once', () => {
  const house = Object.fromEntries(HOUSE_RULES.map((rule) => [rule, valuesOf(rule).at(-1)]));
  const preset = PRESET_NAMES.toSorted((a, b) => b.length - a.length)[0]!;
  const offer = makeOffer({
    preferences: { preset, house, pace: 'normal', level: 'normal', byInvitation: true },
    computers: 7,
  });
  expect(GAMES.thread({ offer }).length).toBeLessThanOrEqual(100);
});
