import type { Ending, LastTile } from '../../round.ts';
import type { Rules } from '../../rules.ts';
import { batida } from './batida.ts';
import { doubledPenalty } from './doubled-penalty.ts';
import { one } from './one.ts';
import { penalty } from './penalty.ts';
import { allHands, opponents, opponentsNet, opponentsRounded, pointPerFivePips } from './pips.ts';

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
  terms(ending: Ending, rules: Rules): Terms;
  /** Rounds the total of the terms. */
  round?(total: number): number;
  /** The rounded total is divided by this. */
  readonly divisor?: number;
  /** What a seat is charged. Where this is set, points count against their holder. */
  charges?(ending: Ending, seat: number): number;
  /** The reasons for which that charge is doubled, once each. */
  doublings?(ending: Ending, seat: number): readonly Doubling[];
  /** For the computer: roughly how far a round moves the score. */
  swing(rules: Rules): number;
  /** For its fast playouts, from the losers' pips and the winners'. */
  fast(theirs: number, ours: number, rules: Rules, last?: LastTile): number;
}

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
export const awardFor = ({ award, blockAward = 'same' }: Rules, end: Ending['end']): Award =>
  AWARDS[end === 'blocked' && blockAward !== 'same' ? blockAward : award];
