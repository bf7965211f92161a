import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distinctNames } from '../../../src/platform/discord/names.ts';
import { rosterOf } from '../../../src/table/screens/roster.ts';
import { en } from '../../../src/words/en/index.ts';

const person = (name, username) => ({ id: username, name, username });
const namesOf = (...seats) =>
  rosterOf(
    en,
    seats.map((seat) =>
      seat === 'forgotten' ? { person: null, forgotten: true } : { person: seat },
    ),
  ).plain;

test.each([
  ['the same', 'Ana', 'Ana'],
  ['different only in case', 'Ana', 'ANA'],
  ['different only by a filler', 'Ana', 'Ana\u3164'],
  ['different only by a zero-width space', 'Ana', 'A\u200bna'],
  ['different only by an emoji, which pictures drop', 'Ana', 'Ana 🔥'],
  ['different only by a Cyrillic letter', 'Ana', '\u0410na'],
  ['different only by I and l', 'Ian', 'lan'],
  ['different only where a picture cuts them', 'Christopher Adams', 'Christopher Brown'],
  ['both invisible', '\u3164', '\u2800\u200b'],
])('two names that are %s give way to usernames', (_, first, second) => {
  expect(namesOf(person(first, 'one'), person(second, 'two'), person('Ben', 'ben_1'))).toEqual([
    'one',
    'two',
    'Ben',
  ]);
});

test('names that can be told apart stay as they are', () => {
  const names = ['Ana', 'Anna', '🎲', '🔥', '山田', 'Dominoplayer 1', 'Dominoplayer 2'];
  expect(namesOf(...names.map((name, seat) => person(name, `u${seat}`)))).toEqual(names);
});

test('nobody can pass for a computer, or for another’s username', () => {
  expect(namesOf(person('Computer 1', 'joker'), null)).toEqual(['joker', 'Computer 1']);
  expect(namesOf(person('\u3164', 'ben'), person('Ben', 'real'))).toEqual(['ben', 'real']);
});

test('forgotten players are numbered by seat', () => {
  expect(namesOf('forgotten', 'forgotten')).toEqual(['Former player 1', 'Former player 2']);
});

test('no two people ever share a name, however short it must be', () => {
  const part = fc.constantFrom('a', 'A', ' 1', '2', '_', '\u3164', 'aaaaaaaaaaaaaa');
  const name = fc.array(part, { maxLength: 3 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.array(fc.tuple(name, name), { minLength: 2, maxLength: 8 }), (pairs) => {
      const names = distinctNames(
        pairs.map(([shown, user]) => person(shown, `u${user}`)),
        14,
      );
      expect(new Set(names).size).toBe(pairs.length);
      expect(Math.max(...names.map(({ length }) => length))).toBeLessThanOrEqual(14);
    }),
  );
});
