import { createHash } from 'node:crypto';

type Key = string | number;

/** 256 bits in hex that follow from a tournament's seed, so that a retry gets the same. */
export const seededHex = (seed: string, ...keys: readonly Key[]): string =>
  createHash('sha256')
    .update([seed, ...keys].join(':'))
    .digest('hex');

/** A whole number under 2^32, derived in the same way. */
export const seededNumber = (seed: string, ...keys: readonly Key[]): number =>
  Number.parseInt(seededHex(seed, ...keys).slice(0, 8), 16);
