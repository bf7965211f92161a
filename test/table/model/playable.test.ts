import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUSE_RULES } from '../../../src/engine/house-rules.ts';
import { PRESET_NAMES } from '../../../src/engine/presets/index.ts';
import { houseRulesOf, resolveRules } from '../../../src/engine/resolve.ts';
import { ruleOf } from '../../../src/engine/rules/index.ts';
import { setUp } from '../../../src/table/model/lobby.ts';
import { playable } from '../../../src/table/model/playable.ts';
import { PACES } from '../../../src/table/model/table.ts';

const seed = Number(process.env.TEST_SEED ?? 1);
const valuesOf = (rule) => [...(ruleOf(rule).choices ?? []), ...(ruleOf(rule).range ?? [])];
const houseOf = (rules) =>
  fc
    .subarray(rules, { maxLength: Math.min(6, rules.length) })
    .chain((some) =>
      fc.record(Object.fromEntries(some.map((rule) => [rule, fc.constantFrom(...valuesOf(rule))]))),
    );

test('any saved game can be played, and loses no rule that it could keep', () => {
  const games = fc.record({
    preset: fc.constantFrom(...PRESET_NAMES),
    house: houseOf(HOUSE_RULES),
    pace: fc.constantFrom(...PACES),
    level: fc.constant('normal'),
  });
  fc.assert(
    fc.property(games, (saved) => {
      const game = playable(saved);
      expect(setUp(game, 1).ok).toBe(true);
      for (const [rule, value] of Object.entries(saved.house))
        expect(setUp({ ...game, house: { ...game.house, [rule]: value } }, 1).ok).toBe(
          rule in game.house,
        );
    }),
    { seed, numRuns: 200 },
  );
});

test('advice on a conflict leads to a game, and undoes what was asked only if nothing else would', () => {
  let advised = 0;
  for (const preset of PRESET_NAMES) {
    const asks = houseRulesOf(preset).flatMap((rule) => valuesOf(rule).map((v) => [rule, v]));
    for (const [rule, value] of asks) {
      const way = resolveRules(preset, { [rule]: value }).refusal?.way;
      if (!way) continue;
      advised++;
      expect(resolveRules(preset, { [rule]: value, ...way.house }).ok).toBe(true);
      if (rule in way.house) expect(houseRulesOf(preset)).not.toContain('teams');
    }
  }
  expect(advised).toBeGreaterThan(30);
});

test('following advice never comes back to rules that were refused', () => {
  const games = fc
    .constantFrom(...PRESET_NAMES)
    .chain((preset) => fc.tuple(fc.constant(preset), houseOf(houseRulesOf(preset))));
  fc.assert(
    fc.property(games, ([preset, asked]) => {
      let house = asked;
      const advised: string[] = [];
      const advice = () => resolveRules(preset, house).refusal?.way;
      for (let way = advice(); way; way = advice()) {
        expect(Object.keys(way.house).filter((rule) => advised.includes(rule))).toEqual([]);
        advised.push(...Object.keys(way.house));
        house = { ...house, ...way.house };
      }
    }),
    { seed, numRuns: 1000 },
  );
});
