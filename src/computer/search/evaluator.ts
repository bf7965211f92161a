import { sum } from '../../base/list.ts';
import type { PublicView, Rules, SeatView } from '../../engine/index.ts';
import { awardOf, endScoreOf, gainsOf, goalOf, sideOf } from '../../engine/index.ts';

export const NOBODY = -1;

/** How a playout ended: the totals by side, and the side that won the round or `NOBODY`. */
interface Finish {
  readonly scores: ArrayLike<number>;
  readonly winner: number;
}

/** The score by side when the view's round was dealt. */
export function scoresAtDeal({ rules, scores, history }: PublicView): number[] {
  const gains = history.flatMap(gainsOf);
  return scores.map(
    (score, side) =>
      score - sum(gains.map(({ seat, points }) => (sideOf(rules, seat) === side ? points : 0))),
  );
}

/** What a usual round's points are worth in themselves, so that a settled match is still played. */
const POINTS_WORTH = 0.02;

/** What the end of a round means to one seat's side. */
export class Evaluator {
  private readonly rules: Rules;
  private readonly side: number;
  private readonly atDeal: Int32Array;
  private readonly roundsLeft: number;
  /** Roughly how far one round moves the score. */
  private readonly swing: number;
  private readonly endsScore: boolean;
  private readonly keepsScore: boolean;
  /** 1 where points are good, -1 where they are a penalty. */
  private readonly sign: number;

  constructor(view: SeatView) {
    this.rules = view.rules;
    this.side = sideOf(view.rules, view.seat);
    this.atDeal = Int32Array.from(scoresAtDeal(view));
    this.roundsLeft = view.overtime ? 0 : view.rules.rounds - view.number;
    this.swing = (endScoreOf(view.rules).swing ?? awardOf(view.rules).swing)(view.rules);
    this.endsScore = endScoreOf(view.rules).scores;
    this.keepsScore = goalOf(view.rules).keepsScore;
    this.sign = awardOf(view.rules).charges ? -1 : 1;
  }

  /** The side's points from this round, less the mean of the other sides'. */
  points({ scores }: Finish): number {
    let net = 0;
    for (let side = 0; side < scores.length; side++) {
      const gain = (scores[side] as number) - (this.atDeal[side] as number);
      net += side === this.side ? gain : -gain / (scores.length - 1);
    }
    return this.sign * net;
  }

  /** 1 for winning the round and an even share for a tie. Where ends score, most points wins it. */
  won({ scores, winner }: Finish): number {
    const target = this.rules.target || Infinity;
    if (!this.endsScore || (winner !== NOBODY && (scores[winner] as number) >= target)) {
      return winner === NOBODY ? 1 / scores.length : Number(winner === this.side);
    }
    const mine = (scores[this.side] as number) - (this.atDeal[this.side] as number);
    let level = 0;
    for (let side = 0; side < scores.length; side++) {
      const gain = (scores[side] as number) - (this.atDeal[side] as number);
      if (gain > mine) return 0;
      if (gain === mine) level++;
    }
    return 1 / level;
  }

  /** The one number that the search tries to raise. */
  worth(finish: Finish, roundWorth: number): number {
    const won = this.won(finish);
    const match = this.keepsScore ? this.matchChance(finish) : won;
    return match + roundWorth * won + (POINTS_WORTH * this.points(finish)) / this.swing;
  }

  /** The score taken as a random walk over the rounds that are likely to remain. */
  private matchChance({ scores }: Finish): number {
    const { target } = this.rules;
    const mine = this.sign * (scores[this.side] as number);
    let theirs = -Infinity;
    let top = 0;
    for (let side = 0; side < scores.length; side++) {
      top = Math.max(top, scores[side] as number);
      if (side !== this.side) theirs = Math.max(theirs, this.sign * (scores[side] as number));
    }
    if (this.roundsLeft === 0 || (target > 0 && top >= target)) {
      return (1 + Math.sign(mine - theirs)) / 2;
    }
    const toTarget = 1 + (2 * target - Math.abs(mine + theirs)) / this.swing;
    const rounds = Math.min(this.roundsLeft, target > 0 ? toTarget : Infinity);
    // With the factor 1.7 the logistic curve is close to the normal one.
    return 1 / (1 + Math.exp((1.7 * (theirs - mine)) / (this.swing * Math.sqrt(rounds))));
  }
}
