import { expect, test } from 'vitest';
import { textOf } from '../../../src/platform/delivery/payload.ts';
import { quoted } from '../../../src/platform/discord/text.ts';

test.each([
  ['Jean-Luc (he) J. R. #1', 'Jean-Luc (he) J. R. #1'],
  ['**a**_b_', '\\*\\*a\\*\\*\\_b\\_'],
  ['# title', '\\# title'],
  ['- item', '\\- item'],
  ['1. item', '1\\. item'],
  ['<t:0:R>', '\\<t:0:R\\>'],
  ['https://a.example', 'https\\://a.example'],
  ['https://a/*b*', 'https\\://a/\\*b\\*'],
  ['<@1>', '\\<@\u200b1\\>'],
  ['discord.gg/abc', 'discord\\.gg/abc'],
  ['two\nlines', 'two lines'],
  ['שלום', '\u2068שלום\u2069'],
])('%j is quoted as %j', (text, expected) => expect(quoted(text)).toBe(expected));

test('a message that is too long keeps its first and last lines', () => {
  const content = ['first', ...Array(40).fill('x'.repeat(99)), 'last'].join('\n');
  const { body } = textOf({ content });
  expect(body.content).toMatch(/^first\n(x+\n)+…\n(x+\n)+last$/);
  expect(body.content.length).toBeGreaterThan(1800);
  expect(body.content.length).toBeLessThanOrEqual(2000);
});
