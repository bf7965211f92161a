import fc from 'fast-check';
import { KNOWN } from '../../../src/computer/master/networks.ts';
import { rulesOf } from '../../support/games.ts';

/** Any game that has a network, with a seed. */
export const anyMasterGame = fc
  .record({
    seats: fc.constantFrom(2, 4),
    seed: fc.nat(),
    known: fc.record(
      Object.fromEntries(
        Object.entries(KNOWN).map(([rule, values]) => [rule, fc.constantFrom(...values)]),
      ),
    ),
  })
  .map(({ seats, seed, known }) => ({
    seats,
    seed,
    rules: { ...rulesOf(seats === 2 ? 'block' : 'partnership'), ...known },
  }));
