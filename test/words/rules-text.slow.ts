import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/base/list.ts';
import { playedRules } from '../../src/engine/applicable.ts';
import { dealRound } from '../../src/engine/deal/deal.ts';
import { fewestSeats, handSize, mostSeats } from '../../src/engine/deal/hand-size.ts';
import { outcomeOf } from '../../src/engine/match.ts';
import { goalOf } from '../../src/engine/parts/goal.ts';
import { advance } from '../../src/engine/play/apply.ts';
import { legalMoves } from '../../src/engine/play/legal.ts';
import { settleBlock } from '../../src/engine/play/settle.ts';
import { PRESET_NAMES, PRESETS } from '../../src/engine/presets/index.ts';
import { houseRulesOf, resolveRules } from '../../src/engine/resolve.ts';
import type { Round } from '../../src/engine/round.ts';
import { type RuleName, ruleOf, valueIn } from '../../src/engine/rules/index.ts';
import type { Rules } from '../../src/engine/rules.ts';
import { isDouble } from '../../src/engine/tile.ts';
import { en } from '../../src/words/en/index.ts';
import { clausesOf } from '../../src/words/rules-text.ts';
import { dice, pick, seedOf } from '../support/games.ts';

/** What players could notice of a position. Points matter only where they decide the match. */
const observe = (rules: Rules, round: Round, scored: boolean) =>
  JSON.stringify([
    legalMoves(rules, round),
    scored && round.scores,
    outcomeOf({ rules, round })?.winners,
    scored && round.result?.winners,
  ]);

/** Plays a random match by `a`, and says whether any step of it would have gone otherwise by `b`. */
function differs(a: Rules, b: Rules, seats: number, seed: number): boolean {
  const random = dice(seed);
  const scored = goalOf(a).keepsScore;
  const apart = (step: (rules: Rules) => Round) =>
    observe(a, step(a), scored) !== observe(b, step(b), scored);
  let round: Round | undefined;
  while (!round || (!outcomeOf({ rules: a, round }) && round.number < 4)) {
    // Each set of rules shuffles its own way, so only the form of the deals can be compared.
    const [dealt, other] = [a, b].map((rules) => dealRound(rules, seedOf(seed, seats), round));
    const form = ({ hands, boneyard, lead, scores }: Round) =>
      `${[hands[0]!.length, boneyard.length, lead.by, scores.length]}`;
    if (form(dealt!) !== form(other!)) return true;
    for (round = dealt!; !round.result; ) {
      const before = round;
      const move = pick(legalMoves(a, before), random);
      // Real blocks are rare in some games, so every position is also judged as if it were one,
      // and one that follows a tie.
      if (
        apart((rules) => advance(rules, before, move)) ||
        apart((rules) => settleBlock(rules, before)) ||
        apart((rules) => settleBlock(rules, { ...before, ties: 1 }))
      )
        return true;
      round = advance(a, before, move);
    }
  }
  return false;
}

function canChangeAGame(rules: Rules, seats: number, rule: RuleName, tries = 300): boolean {
  // The engine has no clock. Time is called between rounds, so it matters wherever there are several.
  if (rule === 'minutes') return rules.rounds > 1;
  if (rule === 'redeal') {
    const plainDeal = (seed) => dealRound({ ...rules, redeal: 0 }, seedOf(seed, seats)).hands;
    const isMisdealt = (hand) => hand.filter(isDouble).length >= rules.redeal!;
    return range(20 * tries).some((seed) => plainDeal(seed).some(isMisdealt));
  }
  const { default: plain, choices = [], presetOnly = [], range: [least] = [] } = ruleOf(rule);
  const value = valueIn(rules, rule);
  // With blocks scored apart, going out still needs some award, even one that equals the default.
  const alwaysStated = ['hand', 'target', 'rounds', ...(rules.blockAward ? ['award'] : [])];
  // A value is compared with the default, which is what leaving it out would mean.
  const others =
    value !== plain && !alwaysStated.includes(rule)
      ? [plain]
      : [...choices, ...presetOnly, ...(least === undefined ? [] : [1, 2])];
  const variants = others
    .map(
      (other) => ({ ...rules, [rule]: other, ...(rule === 'target' && { rounds: 100 }) }) as Rules,
    )
    .filter((variant) => valueIn(variant, rule) !== value)
    // A block between the blocker and the next player is refused without pairs.
    .filter(
      (variant) => rule !== 'blockWinner' || variant.teams || variant.blockWinner !== 'blocker',
    );
  if (variants.some((variant) => !handSize(variant, seats).ok)) return true;
  return range(tries).some((seed) =>
    variants.some((variant) => differs(rules, variant, seats, seed)),
  );
}

/** A preset with any of the values that menus offer, whether or not they apply. */
const anyTable = fc
  .constantFrom(...PRESET_NAMES)
  .chain((preset) => {
    const values = houseRulesOf(preset).map((rule) => {
      const { choices = [], suggested } = ruleOf(rule);
      const offered =
        rule === 'set' ? [6, 9] : [...choices, ...(suggested?.(PRESETS[preset].rules) ?? [])];
      return [rule, fc.constantFrom(...offered)] as const;
    });
    return fc
      .subarray(values, { maxLength: Math.min(4, values.length) })
      .chain((some) => fc.record(Object.fromEntries(some)))
      .map((house) => ({ preset, house }));
  })
  .filter(({ preset, house }) => resolveRules(preset, house).ok)
  .chain((choice) => {
    const rules = playedRules(choice, 0);
    return fc
      .integer({ min: fewestSeats(rules), max: mostSeats(rules) })
      .map((seats) => ({ choice, seats }));
  });

const NAMED = [
  ['block', { freeDraw: true, reserve: 2 }],
  ['draw', { draws: 0, reserve: 1 }],
  ['draw', { set: 9, hand: 'all', draws: 3, reserve: 2 }],
  ['classic', { nextLead: 'rotate' }],
  ['dutch', { hand: 'all' }],
] as const;

test('every rule that the rules text states can change some game', () => {
  fc.assert(
    fc.property(anyTable, ({ choice, seats }) => {
      const rules = playedRules(choice, seats);
      // The direction only turns the picture, matching has one value, and "no drawing" promises nothing.
      const stated = clausesOf(en, rules, seats).filter(
        ({ rule, full }) =>
          full &&
          !['direction', 'houses', 'matching'].includes(rule) &&
          ![en.rules.draws[0], en.rules.bothOut.false].includes(full),
      );
      expect(stated.length).toBeGreaterThan(4);
      for (const { rule, full } of stated) {
        const plain = ruleOf(rule).default;
        const told = en.rules[rule]?.[plain] === full ? { ...rules, [rule]: plain } : rules;
        expect(canChangeAGame(told, seats, rule), full).toBe(true);
      }
    }),
    {
      numRuns: 40,
      seed: 1,
      endOnFailure: true,
      examples: NAMED.map(([preset, house]) => [{ choice: { preset, house }, seats: 2 }]),
    },
  );
}, 180_000);

test('the search for a change finds none for a dead rule', () => {
  const rules = { ...PRESETS.block.rules, freeDraw: true, target: 0, rounds: 1 };
  expect(canChangeAGame(rules, 2, 'freeDraw', 20)).toBe(false);
});
