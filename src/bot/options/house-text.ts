import { range } from '../../base/list.ts';
import { ok, type Result, refuse } from '../../base/result.ts';
import type { House, HouseRefusal } from '../../engine/index.ts';
import { bare, houseRulesOf, joinHouse, spell, valuesFor } from '../../engine/index.ts';
import {
  isAnd,
  labelled,
  likelyRule,
  ruleNamed,
  tokensOf,
  valued,
} from '../../words/house-spellings.ts';
import type { CommandContext } from '../feature.ts';
import type { Suggestion } from './command.ts';
import { gamesCalled } from './game-names.ts';
import { MAX_CHOICES } from './search.ts';

// The `house` option: any house rules as text, such as `set:9 next-lead:rotate teams`.

/** The most words in a rule's name or label. */
const LONGEST_PHRASE = 10;
const SUGGESTION_LENGTH = 100;

/** What some words mean, and the index of the word after them. */
type Reading<T> = readonly [meaning: T, next: number];

/** Each run of words from `start` that can be read, the longest first. */
const phrases = <T>(
  words: readonly string[],
  start: number,
  read: (text: string) => T | undefined,
): Reading<T>[] =>
  range(Math.min(LONGEST_PHRASE, words.length - start))
    .reverse()
    .flatMap((more) => {
      const meaning = read(words.slice(start, start + more + 1).join(' '));
      return meaning === undefined ? [] : [[meaning, start + more + 1] as const];
    });

/** Each way to read one rule from `start`, the longest first. */
function readings(words: readonly string[], start: number): Reading<House>[] {
  const named = phrases(words, start, ruleNamed).flatMap(([rule, after]) => {
    const given = phrases(words, after, (text) => valued(rule, text));
    // A suggestion's label names its rule again, in brackets after the value.
    const explained = given.flatMap(([house, next]) =>
      phrases(words, next, (text) =>
        text.includes(' ') && ruleNamed(text) === rule && !labelled(text) ? house : undefined,
      ),
    );
    // A switch that is named without a value is turned on.
    const on = valued(rule, 'true');
    return [...explained, ...given, ...(on ? [[on, after] as const] : [])];
  });
  const and = isAnd(words[start] ?? '') ? [[{}, start + 1] as const] : [];
  return [...named, ...phrases(words, start, labelled), ...and].sort((a, b) => b[1] - a[1]);
}

/**
 * The rules in as much of the text as can be read, and the words left over. A shorter reading is
 * tried when a longer one leads nowhere, as in `teams no drawing`.
 */
function read(text: string): {
  house: Result<House, HouseRefusal>;
  done: string[];
  rest: string[];
} {
  const words = tokensOf(text);
  const reached = new Map<number, Result<House, HouseRefusal>>();
  const visit = (start: number, house: Result<House, HouseRefusal>): void => {
    if (reached.has(start) || reached.has(words.length)) return;
    reached.set(start, house);
    if (!house.ok) return;
    for (const [more, next] of readings(words, start)) visit(next, joinHouse(house, more));
  };
  visit(0, ok({}));
  const end = Math.max(...reached.keys());
  return { house: reached.get(end) ?? ok({}), done: words.slice(0, end), rest: words.slice(end) };
}

/** Every word must be read, or else the text is refused. */
export function parseHouseText(text: string): Result<House, HouseRefusal> {
  const { house, done, rest } = read(text);
  if (!house.ok || rest.length === 0) return house;
  const [rule, after = 0] = phrases(rest, 0, ruleNamed)[0] ?? [];
  if (rule) return refuse({ reason: 'unknown-value', rule, value: rest[after] ?? '' });
  const typed = text.normalize('NFKC').split(/[\s,;:=()]+/);
  const name = typed.findLast((word) => tokensOf(word)[0] === rest[0]) ?? rest[0] ?? '';
  // A switch may stand alone, so a wrong value for one is left over like an unknown name.
  const before = range(3).map((more) => ruleNamed(done.slice(-more - 1).join(' ')));
  const last = likelyRule(name) ? undefined : before.find((one) => one && valued(one, 'true'));
  return refuse(
    last ? { reason: 'unknown-value', rule: last, value: name } : { reason: 'unknown-rule', name },
  );
}

/** What is typed so far, and then that with one more rule that applies to the game. */
export async function suggestHouse(
  context: CommandContext,
  typed: string,
  others: Readonly<Record<string, unknown>>,
): Promise<Suggestion[]> {
  const { tables, settings, words, scopeId, channelId } = context;
  const [named] = gamesCalled(String(others.rules ?? ''));
  const table = named ? null : await tables.loadAt(scopeId, channelId);
  const base = named
    ? { preset: named, house: {} }
    : table && !table.match
      ? table.setup
      : await settings.load(scopeId);
  const { house: given, rest } = read(typed);
  if (!given.ok) return [];
  const house = given.value;
  const game = { preset: base.preset, house: { ...base.house, ...house } };
  const begun = bare(rest.join(''));
  const byRule = houseRulesOf(game.preset)
    .filter((rule) => !(rule in house))
    .map((rule) =>
      valuesFor(game, 0, rule)
        .filter((value) => bare(`${rule}${value}`).includes(begun))
        .map((value) => ({ value: spell({ ...house, [rule]: value }), about: words.about[rule] })),
    );
  // Until something narrows the list, each rule is shown once, so that all of them fit.
  const more = byRule.flatMap((options) => (begun ? options : options.slice(-1)));
  const complete = rest.length === 0 && spell(house) ? [{ value: spell(house), about: '' }] : [];
  return [...complete, ...more]
    .filter(({ value }) => value.length <= SUGGESTION_LENGTH)
    .slice(0, MAX_CHOICES)
    .map(({ value, about }) => {
      const name = `${value} (${about})`;
      return { value, name: about && name.length <= SUGGESTION_LENGTH ? name : value };
    });
}
