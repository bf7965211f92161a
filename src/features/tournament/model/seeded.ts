import { createHash } from 'node:crypto';

type Key = string | number;

/** 256 bits in hex that follow from a tournament's seed, so that a retry draws the same. */
export const secretOf = (seed: string, ...keys: readonly Key[]): string =>
  createHash('sha256')
    .update([seed, ...keys].join(':'))
    .digest('hex');

/** A whole number under 2^32. */
export const lotOf = (seed: string, ...keys: readonly Key[]): number =>
  Number.parseInt(secretOf(seed, ...keys).slice(0, 8), 16);
