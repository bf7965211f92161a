import { expect, test } from 'vitest';
import { simulate } from './simulate.ts';

const SLICE = 20;
const ASKING = [
  'welcomes',
  'calls answered with a seat',
  'mentions by a call',
  'mentions by a challenge',
  'mentions by an invitation or a rematch',
  'challenges refused for a limit',
  'challenges refused by the switch',
];

const SEEDS = [2, 4, 5];
const runs = new Map<number, ReturnType<typeof simulate>>();

function runOf(seed: number) {
  if (!runs.has(seed)) runs.set(seed, simulate(seed, { matches: SLICE }));
  return runs.get(seed)!;
}

// Each throws at the first broken promise. `npm run simulate` plays 10,000 matches.
test.each(SEEDS)('seed %i keeps every promise', { timeout: 180_000 }, async (seed) => {
  const tally = await runOf(seed);
  expect(tally['ended: played']).toBeGreaterThan(SLICE / 2);
  expect(tally['solo games played out']).toBeGreaterThan(0);
  // Two processes that undo each other's edits show up here first.
  expect(tally['calls past a rate limit'] ?? 0).toBeLessThan(tally['calls to Discord']! / 50);
});

// A fault can keep any one of them out of a single seed.
test('those seeds welcome, call, challenge and invite', { timeout: 180_000 }, async () => {
  const happened: string[] = [];
  for (const seed of SEEDS) happened.push(...Object.keys(await runOf(seed)));
  expect(ASKING.filter((what) => !happened.includes(what))).toEqual([]);
});

test('matches of real length keep them too', { timeout: 300_000 }, async () => {
  const tally = await simulate(3, { matches: 4, fullLength: 1 });
  expect(tally['played to the end in 100 moves or more']).toBeGreaterThan(0);
});

test('a seed replays exactly', { timeout: 180_000 }, async () => {
  const run = async () => {
    const lines: string[] = [];
    await simulate(2, { matches: 1, trace: (line) => lines.push(line) });
    return lines.join('\n');
  };
  const first = await run();
  expect(first).toContain('Faults stop');
  expect(await run()).toBe(first);
});
