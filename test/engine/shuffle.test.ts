import { expect, test } from 'vitest';
import { range, sum } from '../../src/base/list.ts';
import { below, hashOf, type Occasion, shuffle } from '../../src/engine/deal/shuffle.ts';
import type { Rules } from '../../src/engine/rules.ts';
import { tilesOf } from '../../src/engine/tile.ts';
import { seedOf } from '../support/games.ts';

// The example in docs/develop/deals.md.
const RULES = { set: 6, hand: 7 } as Rules;
const SEED = { ...seedOf(1, 2), cut: 'café' };
const FIRST: Occasion = { purpose: 'deal', round: 1, attempt: 0 };

/** Pearson's statistic against equal counts. */
function chiSquared(counts: number[]) {
  const expected = sum(counts) / counts.length;
  return sum(counts.map((count) => (count - expected) ** 2 / expected));
}

function* wordsOf(...words: number[]): Generator<number, never> {
  yield* words;
  throw new Error('Too many words were taken');
}

test('gives the answers of a separate implementation in Python', () => {
  expect(hashOf(SEED.secret)).toBe(
    'ec4916dd28fc4c10d78e287ca5d9cc51ee1ae73cbfde08c6b37324cbfaac8bc5',
  );
  expect(shuffle(tilesOf(6), RULES, SEED, FIRST).join(' ')).toBe(
    '4-2 5-1 4-0 5-5 3-2 5-0 6-0 2-2 5-2 5-3 6-2 6-5 4-3 6-1 4-1 3-3 2-0 4-4 0-0 1-1 3-1 6-4 6-3 2-1 1-0 6-6 5-4 3-0',
  );
});

test('every order of four tiles is as likely as any other', () => {
  const counts = new Map<string, number>();
  for (const secret of range(4800)) {
    const order = shuffle(range(4), RULES, seedOf(secret, 2), FIRST).join();
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(24);
  // The 99.9th percentile for 23 degrees of freedom.
  expect(chiSquared([...counts.values()])).toBeLessThan(49.7);
});

test('over the rounds of one secret, every tile of a set lands everywhere equally often', () => {
  const counts = range(28 * 28).map(() => 0);
  for (const round of range(2800)) {
    const tiles = shuffle(range(28), RULES, SEED, { ...FIRST, round });
    for (const [place, tile] of tiles.entries()) counts[28 * tile + place]!++;
  }
  // Scaled because a shuffle fills each place once. The 99.9th percentile for 27² degrees of freedom.
  expect((chiSquared(counts) * 27) / 28).toBeLessThan(852.7);
});

test('for every bound up to the largest set, just the words that would bias it are skipped', () => {
  for (const bound of range(190).map((n) => n + 1)) {
    const usable = bound * Math.floor(2 ** 32 / bound);
    const surplus = range(2 ** 32 - usable).map((n) => usable + n);
    expect(below(bound, wordsOf(...surplus, usable - 1))).toBe(bound - 1);
    expect(below(bound, wordsOf(0))).toBe(0);
  }
});

test('each input changes the shuffle', () => {
  const variants: [Rules, typeof SEED, Occasion][] = [
    [RULES, SEED, FIRST],
    [{ ...RULES, hand: 6 }, SEED, FIRST],
    [RULES, { ...SEED, secret: seedOf(2, 2).secret }, FIRST],
    [RULES, { ...SEED, order: [1, 0] }, FIRST],
    [RULES, { ...SEED, cut: 'cafe' }, FIRST],
    [RULES, SEED, { ...FIRST, purpose: 'lot' }],
    [RULES, SEED, { ...FIRST, round: 2 }],
    [RULES, SEED, { ...FIRST, attempt: 1 }],
  ];
  const orders = variants.map((inputs) => shuffle(tilesOf(6), ...inputs).join());
  expect(new Set(orders).size).toBe(variants.length);
});
