import { pipsOf } from '../../engine/tile.ts';
import { PLAYERS, playerBy } from '../players.ts';

/** The three levels, and two baselines that anyone could rebuild. */
export const CONTENDERS = {
  ...PLAYERS,
  random: playerBy(() => () => 0),
  heaviest: playerBy(() => (play) => pipsOf(play.tile)),
};

export type Contender = keyof typeof CONTENDERS;

export const CONTENDER_NAMES = Object.keys(CONTENDERS) as Contender[];
