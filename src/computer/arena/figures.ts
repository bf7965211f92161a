import { sum } from '../../base/list.ts';
import type { Player } from '../players.ts';
import { estimate } from '../search/statistics.ts';
import type { Pair } from './duel.ts';

const Z_95 = 1.96;

/** How A did. Rates are fractions, and a tie counts half. */
export interface Figures {
  readonly roundWinRate: number;
  /** Half the width of the 95% interval, taken over deals, as their two rounds are not independent. */
  readonly ci95: number;
  readonly pointsPerRound: number;
  /** Finished matches. */
  readonly matches: number;
  readonly matchWinRate: number | null;
  /** Wilson's interval, which holds for few matches and for rates near 1. */
  readonly matchInterval95: readonly [low: number, high: number] | null;
}

function wilson(rate: number, count: number): [number, number] {
  const pull = Z_95 ** 2 / count;
  const reach = Math.sqrt(pull * rate * (1 - rate) + pull ** 2 / 4);
  const middle = rate + pull / 2;
  return [Math.max(0, (middle - reach) / (1 + pull)), Math.min(1, (middle + reach) / (1 + pull))];
}

export function figuresOf(pairs: readonly Pair[]): Figures {
  const rounds = estimate(pairs.map((pair) => pair.won));
  const matches = pairs.flatMap((pair) => pair.match ?? []);
  const matchWinRate = matches.length > 0 ? sum(matches) / matches.length : null;
  return {
    roundWinRate: rounds.mean,
    ci95: Math.min(1, Z_95 * rounds.error),
    pointsPerRound: estimate(pairs.map((pair) => pair.points)).mean,
    matches: matches.length,
    matchWinRate,
    matchInterval95: matchWinRate === null ? null : wilson(matchWinRate, matches.length),
  };
}

interface Timed {
  readonly player: Player;
  /** Mean processor time, which other work on the machine does not stretch as it does the clock. */
  msPerMove(): number;
}

export function timed(player: Player): Timed {
  let moves = 0;
  let microseconds = 0;
  return {
    player: (view) => {
      const before = process.cpuUsage();
      const move = player(view);
      const { user, system } = process.cpuUsage(before);
      microseconds += user + system;
      moves++;
      return move;
    },
    msPerMove: () => microseconds / 1000 / Math.max(1, moves),
  };
}
