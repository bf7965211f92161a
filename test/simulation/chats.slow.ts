import { expect, test } from 'vitest';
import { simulate } from './simulate.ts';

test('parties in DMs, groups and servers without the bot keep every promise', {
  timeout: 180_000,
}, async () => {
  const tally = await simulate(6, { matches: 15 });
  expect(tally['parties without the bot']).toBeGreaterThan(3);
  expect(tally['matches without the bot']).toBeGreaterThan(3);
});
