import type { House, HouseRule, RuleValue } from '../engine/index.ts';
import { HOUSE_RULES, parseValue, ruleOf } from '../engine/index.ts';
import type { Words } from './en/index.ts';
import { LANGUAGES } from './languages.ts';
import { say } from './rules-text.ts';

// House rules as the bot shows them in any language, for reading them back when they are typed.

/** A word, a number with any minus sign or decimals, or a symbol that is not mere punctuation. */
const TOKEN =
  /\p{L}[\p{L}\p{M}]*|(?:(?<=^|[\s:=(])\p{Pd})?\d+(?:[.,]\d+)*|[^\s\p{Pd}\p{Pi}\p{Pf}\p{Ps}\p{Pe}\p{Cf},;:=.·+&/|_*"'`]/gu;

export const tokensOf = (text: string): string[] => text.normalize('NFKC').match(TOKEN) ?? [];

/** Ignores case, accents and the gaps between words. Numbers stay apart: `1 2` is not `12`. */
const keyOf = (text: string): string =>
  tokensOf(text)
    .map((token) => (/\d/.test(token) ? `<${token}>` : token))
    .join('')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase();

const NUMBER = /<(\d+)>/;

function labelsOf({ brief }: Words, rule: HouseRule, value: RuleValue): string[] {
  if (value === 'all') return [brief.handAll];
  if (rule !== 'target') return [say(brief, rule, value)];
  const { race, exact, 'lowest-at-target': lowest, 'after-round': after } = brief.goal;
  return value === 0
    ? [brief.goal['one-round'], brief.goal.timed]
    : [race, exact, lowest, after].map((goal) => goal(Number(value)));
}

function spellingsOf(rule: HouseRule): {
  readonly rule: HouseRule;
  readonly names: readonly string[];
  readonly labels: ReadonlyMap<string, RuleValue>;
} {
  const { choices = [], range } = ruleOf(rule);
  const names = LANGUAGES.flatMap(({ about, brief, calls }) => [
    about[rule],
    choices.includes(true) ? say(brief, rule, true) : '',
    rule in calls ? calls[rule as keyof typeof calls].term : '',
  ]);
  // 0, 1 and 2 give a range's every wording. `#` then stands for any number.
  const labels = [...choices, ...(range ? [0, 1, 2] : [])].flatMap((value) =>
    [...LANGUAGES.flatMap((words) => labelsOf(words, rule, value)), range ? `1 ${rule}` : '']
      .filter(Boolean)
      .map((label) => [range ? keyOf(label).replace(NUMBER, '#') : keyOf(label), value] as const),
  );
  return { rule, names: [rule, ...names].filter(Boolean).map(keyOf), labels: new Map(labels) };
}

const SPELLINGS = HOUSE_RULES.map(spellingsOf);

const keysOf = (pick: (words: Words) => string): string[] =>
  LANGUAGES.flatMap((words) => pick(words).split(', ')).map(keyOf);

const YES = keysOf(({ houseRules }) => houseRules.typed.yes);
const NO = keysOf(({ houseRules, editor }) => `${houseRules.typed.no}, ${editor.off}`);
const AND = keysOf(({ houseRules }) => houseRules.typed.and);

export const isAnd = (text: string): boolean => AND.includes(keyOf(text));

const NAMED = new Map(SPELLINGS.flatMap(({ rule, names }) => names.map((name) => [name, rule])));

export const ruleNamed = (text: string): HouseRule | undefined => NAMED.get(keyOf(text));

/** The first of these values that the rule takes. */
function firstValid(rule: HouseRule, values: readonly unknown[]): House | undefined {
  const value = values.map((one) => parseValue(rule, one)).find((one) => one !== undefined);
  return value === undefined ? undefined : { [rule]: value };
}

/** What a label such as `Double-9` sets. `One point a round` is the label of two rules. */
export function labelled(text: string, only?: HouseRule): House | undefined {
  const key = keyOf(text);
  const shape = key.replace(NUMBER, '#');
  const found = SPELLINGS.filter(
    ({ rule, labels }) => rule === (only ?? rule) && (labels.has(key) || labels.has(shape)),
  ).flatMap(
    ({ rule, labels }) => firstValid(rule, [labels.get(key) ?? NUMBER.exec(key)?.[1]]) ?? [],
  );
  return found.length > 0 && !text.includes('#') ? Object.assign({}, ...found) : undefined;
}

/** A rule with the value that a text gives it: the value itself, its label, or a yes or no. */
export function valued(rule: HouseRule, text: string): House | undefined {
  const key = keyOf(text);
  const plain = YES.includes(key) ? [true] : NO.includes(key) ? [false, 0, 'none'] : [text];
  return (/\d\s/.test(text) ? undefined : firstValid(rule, plain)) ?? labelled(text, rule);
}

/** The number of letters to add, drop or change. */
function editDistance(from: string, to: string): number {
  let row = [...Array(to.length + 1).keys()];
  for (const [i, letter] of [...from].entries()) {
    let left = i + 1;
    row = row.map((above, j, last) => {
      const diagonal = (last[j - 1] ?? Infinity) + Number(letter !== to[j - 1]);
      left = Math.min(above + 1, left + 1, diagonal);
      return left;
    });
  }
  return row.at(-1) ?? 0;
}

const LONGEST_NAME = 30;

/** The rule that a misspelt or unfinished name most likely means, if any is near. */
export function likelyRule(name: string): HouseRule | undefined {
  const typed = keyOf(name).slice(0, LONGEST_NAME);
  const near = SPELLINGS.flatMap(({ rule, names }) =>
    names.map((known, index) => {
      const isBegun = index === 0 && typed.length > 2 && known.startsWith(typed);
      return { rule, distance: isBegun ? 1 : editDistance(typed, known) };
    }),
  ).filter(({ distance }) => distance <= (typed.length + 1) / 3);
  return near.sort((a, b) => a.distance - b.distance)[0]?.rule;
}
