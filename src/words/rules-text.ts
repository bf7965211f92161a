import { range } from '../base/list.ts';
import type { PresetName, RuleName, Rules, RuleValue, Topic } from '../engine/index.ts';
import {
  blockOf,
  combine,
  departures,
  fewestSeats,
  goalName,
  goalOf,
  handSize,
  mostSeats,
  RULE_NAMES,
  ruleOf,
  setSize,
  valueIn,
  whyDead,
} from '../engine/index.ts';
import type { Words } from './en/index.ts';

// The rules text is built from the same data that the engine runs, so the two cannot disagree.

/** What one rule comes to in this game. Either text is empty if there is nothing to say. */
export interface Clause {
  /** The rule to change in order to change this clause. */
  readonly rule: RuleName;
  readonly topic: Topic;
  readonly brief: string;
  readonly full: string;
  /** Part of the three-line summary even when it is the preset's own. */
  readonly inSummary: boolean;
}

/** A rule's wording: one text for when it is on, a function of its number, or a text per value. */
type Phrase = string | ((value: number) => string) | Readonly<Record<string, string>>;

export function say(
  phrases: Partial<Record<RuleName, unknown>>,
  rule: RuleName,
  value: RuleValue,
): string {
  const phrase = phrases[rule] as Phrase | undefined;
  if (typeof phrase === 'object') return phrase[String(value)] ?? '';
  if (typeof phrase === 'function') return phrase(Number(value));
  return (value && phrase) || '';
}

const tableSizes = (rules: Rules): number[] =>
  range(mostSeats(rules) + 1).slice(fewestSeats(rules));

function sizeFor(rules: Rules, seats: number): number {
  const size = handSize(rules, Math.max(seats, fewestSeats(rules)));
  return size.ok ? size.value : 0;
}

/** Such as "7 tiles at a table of 2" and "5 tiles at a table of 3 to 4". */
function handSizes(words: Words, rules: Rules): string[] {
  const tables = tableSizes(rules);
  return [...new Set(tables.map((seats) => sizeFor(rules, seats)))].map((size) => {
    const alike = tables.filter((seats) => sizeFor(rules, seats) === size);
    return words.rules.handFor(size, Math.min(...alike), Math.max(...alike));
  });
}

function sayGoal(phrases: Words['brief' | 'rules']['goal'], rules: Rules): string {
  const phrase: string | ((length: number, rounds: number) => string) = phrases[goalName(rules)];
  return typeof phrase === 'string' ? phrase : phrase(rules[goalOf(rules).setBy], rules.rounds);
}

/** What decides the match, in a few words. */
export const goalText = (words: Words, rules: Rules): string => sayGoal(words.brief.goal, rules);

export function briefOf(words: Words, rules: Rules, rule: RuleName, seats = 0): string {
  if (rule === 'goal' || rule === 'target') return goalText(words, rules);
  if (rule !== 'hand') return say(words.brief, rule, valueIn(rules, rule));
  return rules.hand === 'all' ? words.brief.handAll : words.brief.hand(sizeFor(rules, seats));
}

export function fullOf(words: Words, rules: Rules, rule: RuleName): string {
  const said = words.rules;
  const value = valueIn(rules, rule);
  if (rule === 'goal') return sayGoal(said.goal, rules);
  if (rule === 'set') return said.set(rules.set, setSize(rules.set));
  if (rule === 'hand') return said.hand(handSizes(words, rules));
  const text =
    value === 0 && typeof said[rule as keyof typeof said] === 'function'
      ? ''
      : say(said, rule, value);
  const { pools, hasWinner } = blockOf(rules);
  return rule === 'blockWinner' && rules.teams && pools && hasWinner
    ? `${text} ${said.together}`
    : text;
}

/**
 * A clause for each rule that can change the game at a table of this size, or of any size. A dead
 * value is stated as the default that it amounts to: with nothing to draw, "No drawing".
 */
export function clausesOf(words: Words, given: Rules, seats?: number): Clause[] {
  const sizes = seats === undefined ? tableSizes(given) : [seats];
  const isDead = (rules: Rules, rule: RuleName): boolean =>
    sizes.every((size) => whyDead(rules, size, rule));
  return RULE_NAMES.flatMap((rule) => {
    const { topic, unstated, inSummary, default: plain } = ruleOf(rule);
    const rules = isDead(given, rule) ? { ...given, [rule]: plain } : given;
    if (!topic || unstated?.(rules) || isDead(rules, rule)) return [];
    return {
      rule: rule === 'goal' ? goalOf(rules).setBy : rule,
      topic,
      brief: briefOf(words, rules, rule, seats),
      full: fullOf(words, rules, rule),
      inSummary: inSummary?.(rules) ?? valueIn(rules, rule) !== plain,
    };
  });
}

/** What changes at tables of other sizes than the one that these rules were resolved for. */
export function tellBySeats(words: Words, preset: PresetName, rules: Rules): string[] {
  const house = Object.fromEntries(
    departures(preset, rules).map((rule) => [rule, valueIn(rules, rule)]),
  );
  const changesAt = (seats: number): string => {
    const there = combine(preset, house, seats);
    return clausesOf(words, there, seats)
      .filter(({ rule }) => valueIn(there, rule) !== valueIn(rules, rule))
      .map(({ full }) => full)
      .join(' ');
  };
  const sizes = tableSizes(rules);
  return [...new Set(sizes.map(changesAt))].filter(Boolean).map((text) => {
    const alike = sizes.filter((seats) => changesAt(seats) === text);
    return words.rules.withSeats(alike, text);
  });
}
