import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseHouseText } from '../../src/bot/options/house-text.ts';
import { HOUSE_RULES, optionName } from '../../src/engine/house-rules.ts';
import { LISTED_GAMES } from '../../src/engine/presets/families.ts';
import { ruleOf } from '../../src/engine/rules/index.ts';

const page = readFileSync(new URL('../../docs/play/rules.md', import.meta.url), 'utf8');

/** The cells of the table with this first heading, without their code marks and links. */
const table = (heading: string) =>
  page
    .slice(page.indexOf(`| ${heading} |`))
    .split('\n\n')[0]!
    .split('\n')
    .slice(2)
    .map((line) => line.split('|').map((cell) => cell.replace(/[`[]|\]\(.*?\)/g, '').trim()));

test('the rules page lists each game once, in the order in which they are offered', () => {
  expect(table('`rules:`').map((cells) => cells[1])).toEqual(LISTED_GAMES);
});

test('it lists each house rule once, with the values that it takes', () => {
  const declared = HOUSE_RULES.map((rule) => {
    const { choices = [], range } = ruleOf(rule);
    return [optionName(rule), [...(range ? [range.join(' to ')] : []), ...choices].join(', ')];
  });
  expect(
    table('Rule')
      .map((cells) => cells.slice(1, 3))
      .sort(),
  ).toEqual(declared.sort());
});

test('each house rule that it spells out can be typed', () => {
  const examples = [...page.matchAll(/`(?!rules:)(?=[a-z-]+:)(?:house:)?([^`]+)`/g)];
  expect(examples.length).toBeGreaterThan(10);
  expect(examples.map(([, text]) => text!).filter((text) => !parseHouseText(text).ok)).toEqual([]);
});
