import { createHash, createHmac } from 'node:crypto';
import { at } from '../../base/list.ts';
import type { Rules } from '../rules.ts';

/** All that decides a match's deals, apart from its rules. docs/develop/deals.md has the algorithm. */
export interface Seed {
  /** 256 bits in hex. */
  readonly secret: string;
  /** For each seat, its player's number in the order of arrival at the table. */
  readonly order: readonly number[];
  /** A word typed in public at the deal, or nothing. */
  readonly cut: string;
}

export interface Occasion {
  readonly purpose: 'deal' | 'lot';
  readonly round: number;
  readonly attempt: number;
}

const WORD_VALUES = 2 ** 32;

/** Shown before the deal, so that the secret cannot be changed afterwards. */
export const hashOf = (secret: string): string =>
  createHash('sha256').update(Buffer.from(secret, 'hex')).digest('hex');

function* words(rules: Rules, seed: Seed, occasion: Occasion): Generator<number, never> {
  const key = Buffer.from(seed.secret, 'hex');
  const sortedRules = Object.entries(rules).sort(([a], [b]) => (a < b ? -1 : 1));
  const { purpose, round, attempt } = occasion;
  for (let block = 0; ; block++) {
    const message = [purpose, sortedRules, seed.order, seed.cut, round, attempt, block];
    const digest = createHmac('sha256', key).update(JSON.stringify(message)).digest();
    for (let offset = 0; offset < digest.length; offset += 4) yield digest.readUInt32BE(offset);
  }
}

/** Words past the last whole multiple of the bound would favour low numbers, so they are skipped. */
export function below(bound: number, source: Iterator<number, never>): number {
  const limit = WORD_VALUES - (WORD_VALUES % bound);
  for (;;) {
    const word = source.next().value;
    if (word < limit) return word % bound;
  }
}

export function shuffle<T>(items: readonly T[], rules: Rules, seed: Seed, occasion: Occasion): T[] {
  const source = words(rules, seed, occasion);
  const shuffled = [...items];
  for (let last = shuffled.length - 1; last > 0; last--) {
    const pick = below(last + 1, source);
    [shuffled[last], shuffled[pick]] = [at(shuffled, pick), at(shuffled, last)];
  }
  return shuffled;
}
