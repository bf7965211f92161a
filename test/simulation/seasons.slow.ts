import { expect, test } from 'vitest';
import { simulateSeasons } from './seasons.ts';

// It throws at the first broken promise.
test.each([1, 2, 3])(
  'seasons end once and the role follows, seed %i',
  { timeout: 120_000 },
  async (seed) => {
    const tally = await simulateSeasons(seed, 4);
    expect(tally.crashes).toBeGreaterThan(0);
    expect(tally['seasons announced']).toBeGreaterThan(9);
    expect(tally['champions with the role']).toBeGreaterThan(6);
  },
);
