import { at } from '../../base/list.ts';
import type { LastTile, RoundEnding } from '../round.ts';
import type { Rules } from '../rules.ts';
import { halves, isDouble } from '../tile.ts';

/** The winners' sum, term by term, so that it can be shown as well as added up. */
export interface Terms {
  readonly added: readonly number[];
  readonly taken?: readonly number[];
  /** The name of a special finish, as a key of `words.calls`. */
  readonly call?: string;
}

export type Doubling = 'holdsDouble' | 'outOnDouble';

/** Scoring at the end of a round. */
export interface Award {
  /** It scores round wins, not pips. */
  readonly countsWins?: true;
  /** Its sum depends on the tile that went out. */
  readonly readsLastTile?: true;
  /** The name of a win by six to nothing, as a key of `words.result.celebrate`. */
  readonly shutout?: 'sixLove' | 'buchuda';
  /** The target when a table switches to this kind of award, and those that menus offer. */
  readonly usualTarget: number;
  readonly targets: readonly number[];
  terms(ending: RoundEnding, rules: Rules): Terms;
  /** Rounds the total of the terms. */
  round?(total: number): number;
  /** The rounded total is divided by this. */
  readonly divisor?: number;
  /** What a seat is charged. Where this is set, points count against their holder. */
  charges?(ending: RoundEnding, seat: number): number;
  /** The reasons for which that charge is doubled, once each. */
  doublings?(ending: RoundEnding, seat: number): readonly Doubling[];
  /** For the computer: roughly how far a round moves the score. */
  swing(rules: Rules): number;
  /** For its fast playouts, from the losers' pips and the winners'. */
  fast(theirs: number, ours: number, rules: Rules, last?: LastTile): number;
}

const theirs = ({ pips, winners }: RoundEnding): number[] =>
  pips.filter((_, seat) => !winners.includes(seat));

const ours = ({ pips, winners }: RoundEnding): number[] =>
  pips.filter((held, seat) => winners.includes(seat) && held > 0);

const nearestFive = (pips: number): number => Math.round(pips / 5) * 5;

const opponents: Award = {
  usualTarget: 100,
  targets: [0, 50, 100, 150, 200, 250, 500],
  terms: (ending) => ({ added: theirs(ending) }),
  swing: ({ set, teams }) => ((teams ? 5 : 3) * set * set) / 6,
  fast: (pips) => pips,
};

const opponentsNet: Award = {
  ...opponents,
  terms: (ending) => ({ added: theirs(ending), taken: ours(ending) }),
  fast: (pips, own) => Math.max(0, pips - own),
};

const allHands: Award = {
  ...opponents,
  terms: (ending) => ({ added: [...theirs(ending), ...ours(ending)] }),
  fast: (pips, own) => pips + own,
};

const opponentsRounded: Award = { ...opponents, round: nearestFive, fast: nearestFive };

const pointPerFivePips: Award = {
  ...opponentsRounded,
  targets: [31, 61, 121],
  divisor: 5,
  swing: (rules) => opponents.swing(rules) / 5,
  fast: (pips) => nearestFive(pips) / 5,
};

/** A point for each round won. */
const one: Award = {
  countsWins: true,
  shutout: 'sixLove',
  usualTarget: 6,
  targets: [0, 3, 6, 10],
  terms: (_, { roundPoints = 1 }) => ({ added: [roundPoints] }),
  swing: () => 1,
  fast: (_theirs, _ours, { roundPoints = 1 }) => roundPoints,
};

/** Everyone is charged their own pips. */
const penalty: Award = {
  usualTarget: 100,
  targets: [50, 100, 150, 200],
  terms: () => ({ added: [] }),
  charges: ({ pips }, seat) => at(pips, seat),
  swing: ({ set }) => (set * set) / 3,
  fast: () => 0,
};

function doublings({ hands, last }: RoundEnding, seat: number): Doubling[] {
  const hand = at(hands, seat);
  return [
    ...(hand.some(isDouble) ? ['holdsDouble' as const] : []),
    ...(hand.length > 0 && last && isDouble(last.tile) ? ['outOnDouble' as const] : []),
  ];
}

/** French: pips are charged twice for holding a double, and twice if the winner went out on one. */
const doubledPenalty: Award = {
  ...penalty,
  readsLastTile: true,
  doublings,
  charges: (ending, seat) => at(ending.pips, seat) * 2 ** doublings(ending, seat).length,
  swing: () => 25,
};

/** Whether each half of the last tile would have fitted an end of its own. */
export const fitsTwoNumbers = ({ tile, ends }: LastTile): boolean =>
  !isDouble(tile) && halves(tile).every((half) => ends.includes(half));

const PLAIN: Terms = { added: [1] };

function termsOf({ cruzada = 4, laELo }: Rules, last?: LastTile): Terms {
  if (!last) return PLAIN;
  const { tile, ends } = last;
  const endsAreEqual = ends.length > 1 && new Set(ends).size === 1;
  if (isDouble(tile)) {
    return endsAreEqual ? { added: [cruzada], call: 'cruzada' } : { added: [2], call: 'carroca' };
  }
  const fitsBoth = fitsTwoNumbers(last) || (laELo === 'any' && endsAreEqual);
  return fitsBoth ? { added: [3], call: 'laELo' } : PLAIN;
}

/** Brazil's score: the way in which the last tile fits decides what going out is worth. */
const batida: Award = {
  countsWins: true,
  readsLastTile: true,
  shutout: 'buchuda',
  usualTarget: 6,
  targets: [0, 3, 6, 7, 10, 12],
  terms: ({ last }, rules) => termsOf(rules, last),
  swing: () => 1.5,
  fast: (_theirs, _ours, rules, last) => termsOf(rules, last).added[0] ?? 0,
};

export const AWARDS = {
  opponents,
  'opponents-net': opponentsNet,
  'all-hands': allHands,
  'opponents-rounded': opponentsRounded,
  'point-per-five': pointPerFivePips,
  one,
  penalty,
  'doubled-penalty': doubledPenalty,
  batida,
};

export const awardOf = ({ award }: Pick<Rules, 'award'>): Award => AWARDS[award];

/** The award for a round that ended in this way: a block can have its own. */
export const awardFor = ({ award, blockAward = 'same' }: Rules, end: RoundEnding['end']): Award =>
  AWARDS[end === 'blocked' && blockAward !== 'same' ? blockAward : award];
