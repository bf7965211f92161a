import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { checkFonts } from '../../src/render/check-fonts.ts';
import { CJK_FILES, loadFonts } from '../../src/render/paint/fonts.ts';
import { legible, nameOf } from '../../src/render/paint/legible.ts';
import { headlineOf } from '../../src/render/paint/showdown.ts';
import { SPRITE_BUDGET_BYTES, spriteBytes } from '../../src/render/paint/sprites.ts';
import { measure, widthOf } from '../../src/render/paint/text.ts';
import { needFile } from '../support/needs.ts';
import { AWKWARD_NAMES } from './scenes.ts';

beforeAll(loadFonts);

test.each([
  'Günther',
  'Nguyễn Thị',
  'Александра',
  'Ωμέγα',
  'محمد',
  'می\u200cخواهم',
  'שרה',
  'प्रिया',
  'สมชาย',
  'Ana ♥',
])('%s is drawn as it is', (name) => expect(nameOf([name, 'username'])).toBe(name));

test.each([
  ['emoji', '🔥 Ana 👩‍👩‍👧 🇳🇱', 'Ana'],
  ['ornaments and fancy letters', '꧁𝓓𝓸𝓶𝓲𝓷𝓸꧂', 'Domino'],
  ['an override that would flip it', '\u202eAna', 'Ana'],
  ['heaped accents', AWKWARD_NAMES[3]![0]!, 'Zalgo'],
  ['line breaks', ' Ana\n\tMaría ', 'Ana María'],
  ['a letter that we cannot draw', 'Taro தமிழ்', 'username'],
  ['no letters', '🎲🎲', 'username'],
  ['nothing to see', '\u3164\u2800', 'username'],
])('a name with %s', (_, name, drawn) => expect(nameOf([name, 'username'])).toBe(drawn));

test('the seat label stands in when no name can be drawn', () => {
  expect(nameOf(['தமிழ்', '..', 'Seat 2'])).toBe('Seat 2');
});

test('a label loses what would be an empty box', () => {
  expect(legible('தமிழ் wins · 23 points')).toBe('wins · 23 points');
});

test('no text is wider than its room', () => {
  for (const text of [...AWKWARD_NAMES.flat(), '﷽'.repeat(32), 'x'.repeat(5000)]) {
    for (const width of [20, 60, 150]) {
      expect(widthOf(text, { size: 25, colour: '#fff', width })).toBeLessThanOrEqual(width);
    }
  }
});

test('no text crashes node-canvas, not even one of which nothing can be drawn', () => {
  const examples: [string][] = [['🎲'], [' '], ['\u200d'], ['a\u2029b'], ['ﷺ'.repeat(200)]];
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', minLength: 1, maxLength: 32 }), (text) => {
      expect(widthOf(text, { size: 25, colour: '#fff', width: 150 })).toBeLessThanOrEqual(150);
    }),
    { examples },
  );
});

test('ever new words do not grow the cache past its budget', () => {
  let drawnBytes = 0;
  for (let word = 0; drawnBytes < 1.5 * SPRITE_BUDGET_BYTES; word++) {
    drawnBytes += 4 * 300 * widthOf(`Ana ${word}`, { size: 200, colour: '#fff', width: 2000 });
  }
  expect(spriteBytes()).toBeLessThanOrEqual(SPRITE_BUDGET_BYTES);
  expect(spriteBytes()).toBeGreaterThan(SPRITE_BUDGET_BYTES / 2);
});

test('the check of the fonts names the scripts that can be drawn', async () => {
  const { drawn, lacking } = (await checkFonts()).value;
  expect(drawn.slice(0, 7).join()).toBe('Latin,Cyrillic,Greek,Arabic,Hebrew,Devanagari,Thai');
  expect([...drawn.slice(7), ...lacking].sort()).toEqual(['Chinese', 'Japanese', 'Korean']);
});

test
  .runIf(needFile('a CJK font, such as fonts-noto-cjk', CJK_FILES))
  .each(['李小龙', '陳美玲', 'Taro 山田', 'さくらー・ドミノ', '김민준'])(
  '%s is drawn in a font of the system',
  (name) => {
    expect(nameOf([name, 'username'])).toBe(name);
    expect(measure(name, 20)).toBeGreaterThan(10 * name.length);
  },
);

test('a headline names a player as their card does', () => {
  const hands = [{ names: ['{1}'] }, { names: ['தமிழ்', 'yamada'] }];
  expect(headlineOf('{0} and {1} win', hands)).toBe('{1} and yamada win');
});
