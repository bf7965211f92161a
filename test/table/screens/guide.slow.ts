import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playedRules, valuesFor, whyDead } from '../../../src/engine/applicable.ts';
import { handSize } from '../../../src/engine/deal/hand-size.ts';
import { PRESET_NAMES } from '../../../src/engine/presets/index.ts';
import { houseRulesOf, resolveRules } from '../../../src/engine/resolve.ts';
import { RULE_NAMES, ruleOf, valueIn } from '../../../src/engine/rules/index.ts';
import { MAX_CONTENT } from '../../../src/platform/delivery/message.ts';
import type { GuideScene } from '../../../src/render/scene.ts';
import { guidePages } from '../../../src/table/screens/guide.ts';
import { briefRules, fullRules, guideText, winText } from '../../../src/table/screens/rules.ts';
import { en } from '../../../src/words/en/index.ts';
import { LANGUAGES } from '../../../src/words/languages.ts';
import { clausesOf } from '../../../src/words/rules-text.ts';
import { anyGame, rulesOf } from '../../support/games.ts';
import { dealt } from '../model/sitting.ts';

/** Characters: some 35 lines on a phone. */
const PHONE_TEXT = 1300;

test.each([
  ['classic', 'Be the first to lay all your tiles. One round is the whole game.'],
  ['block', 'Lay all your tiles first to score. First to 100 points wins.'],
  [
    'all-fives',
    'Score with the ends as you play, and by laying all your tiles first. First to 150',
  ],
  ['mexican-train', 'those that you keep count against you. The lowest total after 3 rounds wins.'],
] as const)('the aim of %s is told in plain words', (preset, said) => {
  const content = winText(en, rulesOf(preset));
  expect(content).toContain(said);
  expect(content).not.toMatch(/[0-9a-f]{64}|by lot|a block|pips/);
});

test('the tile drawn for the lead is said to go back', () => {
  expect(dealt({ preset: 'classic' }).shown().content).toMatch(/\(\d+ pips\), put it back, and/);
});

test.each(PRESET_NAMES)('How to play %s shows a tile that fits an open end', (preset) => {
  for (const words of LANGUAGES) {
    const game = { preset, rules: rulesOf(preset) };
    const [{ pictures }, ...pages] = guidePages(words, game, 4, { hasPicture: true, further: [] });
    const content = pages.map((page) => page.content.replace(/^.*\n/, '')).join('\n');
    const { table, tiles } = pictures![0]!.scene as GuideScene;
    const open = table.ends.filter(({ closed }) => !closed).map(({ label }) => label);
    const lit = tiles.filter(({ fits }) => fits);
    expect(lit.length).toBeGreaterThan(0);
    expect(lit.length).toBeLessThan(tiles.length);
    for (const { fits } of lit) expect(open).toContain(fits);
    expect(content.match(/^- /gm)!.length).toBeGreaterThanOrEqual(5);
    expect(content.length).toBeLessThanOrEqual(PHONE_TEXT);
  }
});

test.each([
  ['brazilian', {}, /two different ends scores 3.*both ends scores 4/s],
  ['cut-throat', {}, /the score goes back to nothing/],
  ['bones', {}, /loses any single score below 10/],
  ['french', {}, /third pass running costs you 10.*each pays 10/s],
  ['dominican', {}, /adds 25.*your side scores 25.*pair scores 25/s],
  ['matador', {}, /the round is blocked and the fewest pips win/],
  ['mexican-train', { chain: true }, /__Your first turn uses only your own train/],
  ['cut-throat', { sixLove: false }, /__Six-love: Off\.__/],
] as const)('How to play %s %j tells what defines it', (preset, house, said) => {
  expect(guideText(en, { preset, rules: rulesOf(preset, house) }, 4)).toMatch(said);
});

test('the table’s How to play has no drawing where its deal leaves nothing to draw', () => {
  const game = { preset: 'draw', rules: rulesOf('draw', { hand: 7 }) } as const;
  expect(guideText(en, game, 2)).toContain('draw until a tile fits');
  expect(guideText(en, game, 4)).toContain('There is no drawing');
});

test.each(LANGUAGES)('in $language How to play has a boneyard only if tiles are left', (words) => {
  const game = { preset: 'draw', rules: rulesOf('draw', { hand: 7 }) } as const;
  expect(guideText(words, game, 2)).toContain(words.guide.boneyard);
  expect(guideText(words, game, 4)).not.toContain(words.guide.boneyard);
});

/** Each preset as it is, and with each value that the editor offers for each of its house rules. */
const variantsOf = (preset: (typeof PRESET_NAMES)[number]) =>
  [
    {},
    ...houseRulesOf(preset).flatMap((rule) =>
      valuesFor({ preset, house: {} }, 4, rule).map((value) => ({ [rule]: value })),
    ),
  ]
    .filter((house) => resolveRules(preset, house, 4).ok)
    .map((house) => ({ preset, rules: playedRules({ preset, house }, 4) }))
    .filter(({ rules }) => handSize(rules, 4).ok);

const VARIANTS = PRESET_NAMES.flatMap(variantsOf);

test.each(PRESET_NAMES)('How to play %s changes with every rule that is in force', (preset) => {
  const textOf = (rules) =>
    guideText(en, { preset, rules }, 4).replace(/__|\n-# Underlined.*/g, '');
  const variants = VARIANTS.filter((game) => game.preset === preset);
  const untold = variants.flatMap(({ rules }) =>
    RULE_NAMES.filter((rule) => {
      const plain = { ...rules, [rule]: ruleOf(rule).default };
      if (valueIn(rules, rule) === plain[rule] || whyDead(rules, 4, rule)) return false;
      // "Worth two points" states the award too.
      if (rule === 'award' && rules.roundPoints) return false;
      const isSameDeal = `${handSize(plain, 4).value}` === `${handSize(rules, 4).value}`;
      return !(rule === 'hand' && isSameDeal) && textOf(plain) === textOf(rules);
    }).map((rule) => `${rule}:${rules[rule]}`),
  );
  expect(variants.length).toBeGreaterThan(10);
  expect([...new Set(untold)]).toEqual([]);
});

test.each(LANGUAGES)('in $language no house rule is an empty underline', (words) => {
  const texts = VARIANTS.flatMap((game) =>
    [briefRules, fullRules, guideText].map((tell) => tell(words, game, 4)),
  );
  expect(texts.some((text) => text.includes(`: ${words.editor.off}__`))).toBe(true);
  expect(texts.filter((text) => /__[.:]?__|__: /.test(text))).toEqual([]);
});

test.each(LANGUAGES)('in $language a bonus that is turned off reads as off', (words) => {
  const game = { preset: 'dominican', rules: rulesOf('dominican', { capicua: 0 }) } as const;
  for (const tell of [briefRules, fullRules, guideText]) {
    expect(tell(words, game, 4)).toContain(`__${words.about.capicua}: ${words.editor.off}`);
    const texts = VARIANTS.map((variant) => tell(words, variant, 4));
    expect(texts.filter((text) => /\+0/.test(text))).toEqual([]);
  }
});

test('How to play has every clause of the rules text in one message, whatever the house rules', () => {
  fc.assert(
    fc.property(anyGame, fc.constantFrom(...LANGUAGES), ({ preset, house, seats }, words) => {
      const rules = playedRules({ preset, house }, seats);
      const text = guideText(words, { preset, rules }, seats);
      const stated = clausesOf(words, rules, seats).filter(({ full }) => full);
      expect(stated.length).toBeGreaterThan(5);
      expect(
        stated.filter(({ brief, full }) => !text.includes(full) && !text.includes(brief || full)),
      ).toEqual([]);
      expect(text.length).toBeLessThanOrEqual(MAX_CONTENT);
    }),
  );
});
