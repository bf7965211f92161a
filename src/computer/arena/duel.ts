import { createHash } from 'node:crypto';
import { at, range, sum } from '../../base/list.ts';
import type { Round, Rules } from '../../engine/index.ts';
import {
  applyMove,
  awardOf,
  dealRound,
  endScoreOf,
  makeMove,
  outcomeOf,
  seatView,
} from '../../engine/index.ts';
import { hasChoice } from '../candidates.ts';
import type { Player } from '../players.ts';

export interface Duel {
  readonly rules: Rules;
  readonly seats: number;
  /** They take alternate seats, so in a team game each plays both partners. */
  readonly a: Player;
  readonly b: Player;
  readonly seed: string;
}

/** One deal, played both ways round, as A fared. */
export interface Pair {
  /** The mean of the two rounds: 1 for a win, a half for a tie. */
  readonly won: number;
  /** The mean of A's points less B's, for each side that they played. */
  readonly points: number;
  /** Likewise for the match, if this deal ended one. */
  readonly match: number | null;
}

/** Sides and seats are both A's when their number has this remainder by two. */
type Parity = 0 | 1;

/** A's share of a win by these sides or seats. */
const shareOf = (winners: readonly number[], parity: Parity): number =>
  winners.length === 0
    ? 0.5
    : winners.filter((side) => side % 2 === parity).length / winners.length;

function playRound({ rules, a, b }: Duel, dealt: Round, parity: Parity): Round {
  let round = dealt;
  while (!round.result) {
    const view = seatView(rules, round, round.turn);
    const player = round.turn % 2 === parity ? a : b;
    const move = hasChoice(view) ? player(view) : at(view.moves, 0);
    const next = applyMove(rules, round, move);
    if (!next.ok) throw new Error(`A player chose the illegal ${makeMove(move)}`);
    round = next.value;
  }
  return round;
}

/** Where ends score, going out is a small thing, so the round goes to whoever scored most in it. */
function judge(
  rules: Rules,
  dealt: Round,
  { scores, result }: Round,
  parity: Parity,
): Omit<Pair, 'match'> {
  const gains = scores.map((score, side) => score - at(dealt.scores, side));
  const byPoints = endScoreOf(rules).scores && Math.max(...scores) < (rules.target || Infinity);
  const topScorers = [...gains.keys()].filter((side) => gains[side] === Math.max(...gains));
  const meanGain = (remainder: number): number => {
    const own = gains.filter((_, side) => side % 2 === remainder);
    return sum(own) / own.length;
  };
  return {
    won: shareOf(byPoints ? topScorers : (result?.winners ?? []), parity),
    points: (meanGain(parity) - meanGain(1 - parity)) * (awardOf(rules).charges ? -1 : 1),
  };
}

/**
 * Plays match after match, with A and B changing seats between them. Each deal is also played with
 * the sides swapped, from the same lead and score, which counts as a round but not for the match.
 */
export function* pairsOf(duel: Duel): Generator<Pair, never> {
  const { rules } = duel;
  for (let match = 0; ; match++) {
    const secret = createHash('sha256').update(`${duel.seed} ${match}`).digest('hex');
    const seed = { secret, order: range(duel.seats), cut: '' };
    const [parity, swapped] = match % 2 === 0 ? ([0, 1] as const) : ([1, 0] as const);
    let round: Round | undefined;
    do {
      const dealt = dealRound(rules, seed, round);
      round = playRound(duel, dealt, parity);
      const first = judge(rules, dealt, round, parity);
      const second = judge(rules, dealt, playRound(duel, dealt, swapped), swapped);
      const outcome = outcomeOf({ rules, round });
      yield {
        won: (first.won + second.won) / 2,
        points: (first.points + second.points) / 2,
        match: outcome && shareOf(outcome.winners, parity),
      };
    } while (!outcomeOf({ rules, round }));
  }
}
