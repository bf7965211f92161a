import { pipsOf } from '../../engine/tile.ts';
import { PLAYERS, playerBy } from '../players.ts';
import { flatMonteCarlo } from './flat-monte-carlo.ts';

/** The levels, and three baselines that anyone could rebuild. */
export const CONTENDERS = {
  ...PLAYERS,
  random: playerBy(() => () => 0),
  heaviest: playerBy(() => (play) => pipsOf(play.tile)),
  flat: flatMonteCarlo,
};

export type Contender = keyof typeof CONTENDERS;

export const CONTENDER_NAMES = Object.keys(CONTENDERS) as Contender[];
