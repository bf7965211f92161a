import { pipsOf } from '../../engine/index.ts';
import { PLAYERS, playerBy } from '../players.ts';
import { STYLED_PLAYERS } from '../rivals/styles.ts';
import { flatMonteCarlo } from './flat-monte-carlo.ts';

/** The levels, three baselines that anyone could rebuild, and the rivals between the levels. */
export const CONTENDERS = {
  ...PLAYERS,
  random: playerBy(() => () => 0),
  heaviest: playerBy(() => (play) => pipsOf(play.tile)),
  flat: flatMonteCarlo,
  ...STYLED_PLAYERS,
};

export type Contender = keyof typeof CONTENDERS;

export const CONTENDER_NAMES = Object.keys(CONTENDERS) as Contender[];
