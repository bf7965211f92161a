import { ok, type Result, refuse } from '../base/result.ts';
import { RULE_NAMES, RULES, type RuleName, ruleOf } from './rules/index.ts';
import type { RuleValue } from './rules/rule.ts';
import type { Rules } from './rules.ts';

// The rules that a table can change, and how they are read from text.

export type HouseRule = {
  [Name in RuleName]: (typeof RULES)[Name] extends { slot: number } ? Name : never;
}[RuleName];

/** A table's changes to a preset. */
export type House = Partial<Pick<Rules, HouseRule>>;

/** In the order of their slots. */
export const HOUSE_RULES = RULE_NAMES.filter(
  (name): name is HouseRule => 'slot' in RULES[name],
).sort((a, b) => RULES[a].slot - RULES[b].slot);

/** How commands and flags spell a house rule: `next-lead`. */
export const optionName = (rule: RuleName): string =>
  rule.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** How house rules are typed: `set:9 next-lead:rotate`. */
export const spell = (house: House): string =>
  Object.entries(house)
    .map(([rule, value]) => `${optionName(rule as HouseRule)}:${value}`)
    .join(' ');

export type HouseRefusal =
  | { readonly reason: 'unknown-rule'; readonly name: string }
  | { readonly reason: 'unknown-value'; readonly rule: HouseRule; readonly value: string }
  | { readonly reason: 'two-values'; readonly rule: HouseRule };

/** Drops case, accents and the marks between words, so that `Next_Lead` equals `next-lead`. */
export const bare = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/(?<=\p{L})[\s_\p{Pd}]+|\s/gu, '');

export const parseRule = (name: string): HouseRule | undefined =>
  HOUSE_RULES.find((rule) => bare(rule) === bare(name));

const SYNONYMS = new Map(Object.entries({ yes: 'true', on: 'true', no: 'false', off: 'false' }));

export function parseValue(rule: HouseRule, value: unknown): RuleValue | undefined {
  const { choices, range } = ruleOf(rule);
  const typed = bare(String(value));
  const text = SYNONYMS.get(typed) ?? typed;
  const choice = choices?.find((candidate) => bare(String(candidate)) === text);
  if (choice !== undefined || !range || !/^\d+$/.test(text)) return choice;
  return Number(text) >= range[0] && Number(text) <= range[1] ? Number(text) : undefined;
}

/** Checks house rules from outside. Values may be text. */
export function parseHouse(input: Readonly<Record<string, unknown>>): Result<House, HouseRefusal> {
  let house: Result<House, HouseRefusal> = ok({});
  for (const [name, given] of Object.entries(input)) {
    const rule = parseRule(name);
    if (!rule) return refuse({ reason: 'unknown-rule', name });
    const value = parseValue(rule, given);
    if (value === undefined) return refuse({ reason: 'unknown-value', rule, value: String(given) });
    house = joinHouse(house, { [rule]: value });
  }
  return house;
}

/** Adds to what has been read. A second value for a rule is refused, since one would be lost. */
export function joinHouse(
  read: Result<House, HouseRefusal>,
  more: House,
): Result<House, HouseRefusal> {
  if (!read.ok) return read;
  const house = { ...read.value, ...more };
  const rule = HOUSE_RULES.find((one) => one in read.value && read.value[one] !== house[one]);
  return rule ? refuse({ reason: 'two-values', rule }) : ok(house);
}
