import { expect, test } from 'vitest';
import { simulateTournaments } from './tournament/simulate.ts';
import { STEPS } from './tournament/writes.ts';

// It throws at the first broken promise. `npm run simulate -- --tournaments 200` plays more.
test('each tournament ends once, and counts each result once', { timeout: 240_000 }, async () => {
  const tallies: Record<string, number>[] = [];
  for (const seed of [1, 2, 3, 4, 7]) tallies.push(await simulateTournaments(seed, 4));
  const total = (what: string) => tallies.reduce((all, tally) => all + (tally[what] ?? 0), 0);
  expect(total('played to the end')).toBeGreaterThan(8);
  expect(total('results compared with their tables')).toBeGreaterThan(20);
  expect(total('rows of standings compared')).toBeGreaterThan(20);
  expect(total('pairings: by forfeit')).toBeGreaterThan(0);
  expect(total('tournaments moved')).toBeGreaterThan(0);
  expect(total('tournaments changed')).toBeGreaterThan(0);
  expect(total('champions with a card')).toBeGreaterThan(total('champions without a card'));
  const struck = STEPS.filter((step) => total(`crashes after: ${step}`) > 0);
  expect(struck.length).toBeGreaterThan(STEPS.length - 3);
});
