import fc from 'fast-check';
import { NETWORK_GAMES } from '../../../src/computer/master/networks.ts';
import { fewestSeats } from '../../../src/engine/deal/hand-size.ts';
import type { PresetName } from '../../../src/engine/presets/index.ts';
import { rulesOf } from '../../support/games.ts';

export const MASTER_GAMES: readonly PresetName[] = Object.values(NETWORK_GAMES).flat();

/** Any game that has a network, with a seed. */
export const anyMasterGame = fc
  .record({ preset: fc.constantFrom(...MASTER_GAMES), seed: fc.nat() })
  .map(({ preset, seed }) => ({
    seed,
    rules: rulesOf(preset),
    seats: fewestSeats(rulesOf(preset)),
  }));
