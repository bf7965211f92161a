// Counts the text that node-canvas is given in each event-loop turn. `npm run bench:names` times it.

import { createCanvas } from 'canvas';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { leaderboardCard } from '../../src/records/pictures/leaderboard.ts';
import { nameOf } from '../../src/render/paint/legible.ts';
import { measure, textCuts, widthOf } from '../../src/render/paint/text.ts';
import { DRAWING, runsIn, TEXT_BUDGET } from '../../src/render/paint/text-budget.ts';
import { createPainter, type Painter, paintWith } from '../../src/render/painter.ts';
import { PICTURE_KINDS } from './kinds.ts';
import { COSTLY_NAMES, leaderboardScene, namedPictures } from './scenes.ts';

/** These show only the bot's own words. */
const WITHOUT_NAMES = ['chances', 'guide', 'ladder'];

let painter: Painter;
let calls: { text: string; units: number; turn: number }[] = [];
let turn = 0;
let ticker: NodeJS.Immediate;

beforeAll(async () => {
  painter = await createPainter();
  const tick = () => {
    turn++;
    ticker = setImmediate(tick);
  };
  tick();
  const context = Object.getPrototypeOf(createCanvas(1, 1).getContext('2d'));
  for (const [method, weight] of Object.entries({ measureText: 1, fillText: DRAWING })) {
    const real = context[method];
    context[method] = function (text: string, ...rest: unknown[]) {
      calls.push({ text, units: weight * runsIn(text), turn });
      return real.call(this, text, ...rest);
    };
  }
});
afterAll(() => clearImmediate(ticker));

async function expectBounded(nameAt: (index: number) => string) {
  calls = [];
  for (const picture of namedPictures(nameAt)) await paintWith(painter, picture);
  expect(calls).not.toEqual([]);
  for (const at of new Set(calls.map((call) => call.turn))) {
    const made = calls.filter((call) => call.turn === at);
    const units = made.reduce((total, call) => total + call.units, 0);
    if (made.length > 1) expect(units).toBeLessThanOrEqual(TEXT_BUDGET);
    else expect(units).toBeLessThanOrEqual(3 * TEXT_BUDGET);
  }
}

test('every kind of picture is tried', () => {
  const tried = [...namedPictures(String).map(({ kind }) => kind), ...WITHOUT_NAMES];
  expect(tried.sort()).toEqual(PICTURE_KINDS);
});

test.each(COSTLY_NAMES)('no turn exceeds the budget with names like %s', (name) =>
  expectBounded((index) => `${name.slice(2)}${index + 10}`),
);

test('no turn exceeds the budget with any names', { timeout: 300_000 }, () => {
  const unit = fc.oneof(
    fc.constantFrom(...new Set(COSTLY_NAMES.join(''))),
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
    fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
  );
  const name = fc.string({ unit, minLength: 24, maxLength: 32 });
  return fc.assert(
    fc.asyncProperty(fc.array(name, { minLength: 24, maxLength: 24 }), (names) =>
      expectBounded((index) => names[index]!),
    ),
    { numRuns: 5, endOnFailure: true },
  );
});

test('a picture that took many turns lacks nothing, and holds up no other', async () => {
  const names = [...'0123456789'].map((digit) => [`${digit}${'aف'.repeat(15)}`]);
  const finished: string[] = [];
  const [first] = await Promise.all([
    painter.card(leaderboardCard(leaderboardScene(names))).finally(() => finished.push('costly')),
    painter.card(leaderboardCard(leaderboardScene())).finally(() => finished.push('plain')),
  ]);
  expect(finished).toEqual(['plain', 'costly']);
  calls = [];
  expect((await painter.card(leaderboardCard(leaderboardScene(names)))).equals(first)).toBe(true);
  expect(calls).toEqual([]);
});

test('a text is cut to the longest that fits, in a few measurements', () => {
  const cuts: string[] = [];
  const note = ({ fitted }) => cuts.push(fitted);
  textCuts.subscribe(note);
  calls = [];
  widthOf('W'.repeat(200), { size: 25, colour: '#fff', width: 150 });
  textCuts.unsubscribe(note);
  expect(calls.length).toBeLessThanOrEqual(12);
  expect(measure(cuts[0]!, 20)).toBeLessThanOrEqual(148);
  expect(measure(`W${cuts[0]}`, 20)).toBeGreaterThan(148);
});

test('a name that expands is cut to 32 characters, and keeps its number', () => {
  expect(nameOf([`${'⒜'.repeat(29)} 2`])).toBe(`${'(a)'.repeat(10)}(…2`);
});
