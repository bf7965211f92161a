import type { Effects, GOALS, MATCHINGS } from '../../engine/index.ts';

// Layouts, awards and end scores must each declare their fast form. The other parts are played by
// code in this folder, so a new one is a type error here until it is written and listed.

type Covered<Declared extends Played, Played> = Declared;

export type Coverage = [
  Covered<
    keyof typeof GOALS,
    | 'race'
    | 'exact'
    | 'after-round'
    | 'one-round'
    | 'lowest'
    | 'highest'
    | 'timed'
    | 'lowest-at-target'
  >,
  Covered<keyof typeof MATCHINGS, 'equal' | 'sevens' | 'doubles-first'>,
  Covered<keyof Effects, OnDeal | OnTurn | OnScore>,
];

type OnDeal = 'leavesOut' | 'misdealt';
type OnTurn = 'ends' | 'mayPass' | 'moves' | 'afterMove' | 'delaysEnd';
type OnScore = 'onPass' | 'onOut' | 'adjust' | 'resets';
