import { expect, test } from 'vitest';
import { simulate } from './simulate.ts';

// The second has chats without the bot too.
test.each([9, 18])('lines keep every promise, seed %i', { timeout: 180_000 }, async (seed) => {
  const tally = await simulate(seed, { matches: 20 });
  expect(tally['tables opened by a line']).toBeGreaterThan(2);
  expect(tally['winners who stayed on']).toBeGreaterThan(0);
});
