import fc from 'fast-check';
import { expect, test } from 'vitest';
import { houseIn } from '../../src/bot/options/game.ts';
import { gamesCalled } from '../../src/bot/options/game-names.ts';
import { parseHouseText } from '../../src/bot/options/house-text.ts';
import { HOUSE_RULES, optionName, spell } from '../../src/engine/house-rules.ts';
import { PRESET_NAMES } from '../../src/engine/presets/index.ts';
import { ruleOf } from '../../src/engine/rules/index.ts';
import { refusalText } from '../../src/table/screens/refusal.ts';
import { en } from '../../src/words/en/index.ts';
import { LANGUAGES } from '../../src/words/languages.ts';
import { briefOf } from '../../src/words/rules-text.ts';
import { must, rulesOf } from '../support/games.ts';

const seed = Number(process.env.TEST_SEED ?? 1);

/** Every value of a short list, and of a range its ends and some between. */
function valuesOf(rule) {
  const { choices = [], range } = ruleOf(rule);
  return [...choices, ...(range ? [...range, 1, 2, 9] : [])];
}

/** The ways in which the bot shows a rule: as an option, a suggestion, a label and an editor's line. */
function shown(words, rule, value): string[] {
  const typed = spell({ [rule]: value });
  const rules = { ...rulesOf('block', { set: 18 }), [rule]: value };
  const label = briefOf(words, rules, rule, 2) || words.editor.off;
  const named = [`${optionName(rule)}:${label}`, `${words.about[rule]}: ${label}`];
  const alone = label === words.editor.off ? [] : [label];
  return [typed, `${typed} (${words.about[rule]})`, ...named, ...alone];
}

const spellings = HOUSE_RULES.map((rule) =>
  LANGUAGES.flatMap((words) =>
    valuesOf(rule).flatMap((value) =>
      shown(words, rule, value).map((text) => ({ rule, value, text })),
    ),
  ),
);

test('every way in which a rule is shown, in every language, reads back as that rule', () => {
  expect(spellings.flat().length).toBeGreaterThan(2000);
  const misread = spellings.flat().filter(({ rule, value, text }) => {
    const read = parseHouseText(text);
    return !read.ok || read.value[rule] !== value;
  });
  expect(misread).toEqual([]);
});

// "One round" and "One point a round" each label two rules, which must then agree.
const single = spellings.map((all) =>
  all.filter(({ text }) => Object.keys(parseHouseText(text).value ?? {}).length === 1),
);
const several = fc
  .shuffledSubarray(single, { minLength: 1, maxLength: 6 })
  .chain((rules) => fc.tuple(...rules.map((all) => fc.constantFrom(...all))));

test('several rules read back together, however they are parted', () => {
  fc.assert(
    fc.property(several, fc.constantFrom(' ', ', ', ' · ', ' and '), (parts, gap) => {
      const house = Object.fromEntries(parts.map(({ rule, value }) => [rule, value]));
      expect(must(parseHouseText(parts.map(({ text }) => text).join(gap)))).toEqual(house);
    }),
    { seed, numRuns: 300 },
  );
});

test('a stray word anywhere refuses the whole text', () => {
  const stray = fc.constantFrom('zzz', '(zzz)', '[never]', '?', '777777', '🎲');
  fc.assert(
    fc.property(several, stray, fc.nat(), (parts, word, place) => {
      const texts = parts.map(({ text }) => text).toSpliced(place % (parts.length + 1), 0, word);
      expect(parseHouseText(texts.join(' ')).ok).toBe(false);
    }),
    { seed, numRuns: 150 },
  );
});

test.each([
  ['teams (no)', { teams: false }],
  ['teams: não', { teams: false }],
  ['teams no drawing', { teams: true, draws: 0 }],
  ['teams no-double:10', { teams: true, noDouble: 10 }],
  ['lá-e-lô:any', { laELo: 'any' }],
  ['capicua +25', { capicua: 25 }],
  ['capicua off', { capicua: 0 }],
  ['set:double-9', { set: 9 }],
  ['20 minutes, 5 rounds', { minutes: 20, rounds: 5 }],
  ['set:9 set:9', { set: 9 }],
  ['', {}],
])('“%s” is read', (text, house) => {
  expect(must(parseHouseText(text))).toEqual(house);
});

test.each([
  ['taget:150', 'There is no house rule “taget”. Did you mean `target`?'],
  ['set:9 nxt-lead:rotate', 'There is no house rule “nxt-lead”. Did you mean `next-lead`?'],
  ['capi:25', 'There is no house rule “capi”. Did you mean `capicua`?'],
  ['colour:red', `There is no house rule “colour”. ${en.houseRules.seeList}`],
  ['lá-e-lô', '`la-e-lo` needs a value: `different` or `any`.'],
  ['teams:maybe', '`teams` cannot be “maybe”. It takes `true` or `false`.'],
  ['target:-5', '`target` cannot be “\\-5”. It takes 0–1000.'],
  ['target:1.5', '`target` cannot be “1\\.5”. It takes 0–1000.'],
  ['set:9 set:12', '`set` has two different values. Keep one.'],
])('“%s” is refused', (text, answer) => {
  expect(refusalText(en, parseHouseText(text).refusal)).toBe(answer);
});

test('a rule’s own option takes its labels, and may not contradict `house`', () => {
  for (const { brief } of LANGUAGES) {
    expect(must(houseIn({ hand: brief.hand(12) }))).toEqual({ hand: 12 });
    expect(must(houseIn({ hand: brief.handAll }))).toEqual({ hand: 'all' });
  }
  expect(houseIn({ house: 'set:9', set: 12 })).toMatchObject({ refusal: { reason: 'two-values' } });
});

test('text after a game’s name is passed over only if it is the game’s description', () => {
  for (const { presets } of LANGUAGES)
    for (const game of PRESET_NAMES)
      expect(gamesCalled(`🎲 ${presets[game].name} · ${presets[game].gist}`)).toEqual([game]);
  expect(gamesCalled('Block · to 150')).toEqual([]);
});
