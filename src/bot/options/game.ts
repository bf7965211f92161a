import { type Result, refuse } from '../../base/result.ts';
import type { House, HouseRefusal, HouseRule, PresetName } from '../../engine/index.ts';
import {
  DEFAULT_PRESET,
  HOUSE_RULES,
  joinHouse,
  optionName,
  PRESETS,
  ruleOf,
} from '../../engine/index.ts';
import { quoted } from '../../platform/discord/text.ts';
import { PACES, type Pace, pacesIn } from '../../table/model/index.ts';
import { clockText } from '../../table/screens/index.ts';
import { valued } from '../../words/house-spellings.ts';
import { LANGUAGES } from '../../words/languages.ts';
import { say } from '../../words/rules-text.ts';
import { choice, flag, integer, type Option, type Phrase, type Raw, text } from './command.ts';
import { gamesCalled, suggestGames } from './game-names.ts';
import { parseHouseText, suggestHouse } from './house-text.ts';
import { withTypedWords } from './search.ts';

// The options that choose a game, which several commands share.

/** A suggestion's label must fit, since Discord sends it in place of the value after an edit. */
const LONGEST_LABEL = 100;

export const presetOption: Option<PresetName | undefined> = {
  ...text((words) => words.options.rules, LONGEST_LABEL, suggestGames),
  read: (raw) => gamesCalled(String(raw ?? ''))[0],
  refusal(raw, { games, presets }) {
    const found = gamesCalled(String(raw)).map((preset) => presets[preset].name);
    if (found.length === 1) return undefined;
    const typed = quoted(String(raw));
    return found.length === 0 ? games.unknown(typed) : games.ambiguous(typed, found);
  },
};

/** A clock's value, its name, or the label of its suggestion, in any language. */
const paceCalled = (raw: Raw | undefined): Pace | undefined =>
  PACES.find((pace) =>
    LANGUAGES.flatMap((words) => [pace, words.paces[pace], clockText(words, pace)]).some(
      (name) => name.toLowerCase() === String(raw).trim().toLowerCase(),
    ),
  );

/** Suggestions and not fixed choices, since those would offer the slow clock where it cannot be had. */
export const clockOption: Option<Pace | undefined> = {
  ...text(
    (words) => words.options.clock,
    LONGEST_LABEL,
    async ({ words, hasBot }, typed) =>
      pacesIn(hasBot)
        .map((pace) => ({ name: clockText(words, pace), value: pace }))
        .filter(({ name, value }) => withTypedWords(typed)(`${name} ${value}`)),
  ),
  read: paceCalled,
  refusal: (raw, { games }) => (paceCalled(raw) ? undefined : games.unknownClock),
};

/** A command takes 25 options, so only the house rules in the first slots have one of their own. */
const OWN_OPTIONS = 17;
const LONGEST_HOUSE_TEXT = 1000;

const handOption = (describe: Phrase): Option<unknown> =>
  text(describe, LONGEST_LABEL, async ({ words }, typed) => {
    const usual = ruleOf('hand').suggested?.(PRESETS[DEFAULT_PRESET].rules) ?? [];
    const asked = valued('hand', typed)?.hand;
    const sizes = (typeof asked === 'number' ? [asked] : usual).map(Number);
    const numbers = sizes.map((size) => ({ name: words.brief.hand(size), value: `${size}` }));
    return [...numbers, { name: words.brief.handAll, value: 'all' }];
  });

function optionFor(rule: HouseRule): Option<unknown> {
  const describe: Phrase = (words) => words.about[rule];
  const { choices = [], range } = ruleOf(rule);
  if (rule === 'hand') return handOption(describe);
  if (range) return integer(describe, range);
  const values = choices.filter((value) => typeof value !== 'boolean');
  return values.length === 0
    ? flag(describe)
    : choice(describe, values, (words, value) => say(words.brief, rule, value));
}

const ownOptions = Object.fromEntries(
  HOUSE_RULES.slice(0, OWN_OPTIONS).map((rule) => [optionName(rule), optionFor(rule)]),
);

export const houseOptions: Readonly<Record<string, Option<unknown>> & { house: Option<unknown> }> =
  {
    house: text((words) => words.options.house, LONGEST_HOUSE_TEXT, suggestHouse),
    ...ownOptions,
  };

/** The house rules among a command's values: the `house` text, and the rules' own options. */
export function houseIn(values: Readonly<Record<string, unknown>>): Result<House, HouseRefusal> {
  let house = parseHouseText(String(values.house ?? ''));
  for (const rule of HOUSE_RULES.filter((one) => values[optionName(one)] !== undefined)) {
    const value = String(values[optionName(rule)]);
    const given = valued(rule, value);
    house = given ? joinHouse(house, given) : refuse({ reason: 'unknown-value', rule, value });
  }
  return house;
}
