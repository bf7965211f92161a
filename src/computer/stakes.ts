import type { Rules } from '../engine/rules.ts';
import { sideOf } from '../engine/sides.ts';
import type { SeatView } from '../engine/view.ts';
import { scoresAtDeal } from './fast/translate.ts';
import { NOBODY, type World } from './fast/world.ts';

/** What winning the round is worth on top of its effect on the match, whose win is worth 1. */
const ROUND_WORTH = 0.3;
/** What a usual round's points are worth in themselves, so that a settled match is still played. */
const POINTS_WORTH = 0.02;

/** Roughly how far one round moves the score. */
function usualSwing({ award, endScore, set, teams }: Rules): number {
  if (endScore === 'fives-and-threes') return set;
  if (award === 'one') return 1;
  if (award === 'penalty') return (set * set) / 3;
  return ((teams ? 5 : 3) * set * set) / 6;
}

/** What the end of a round means to one seat's side. */
export class Stakes {
  private readonly rules: Rules;
  private readonly side: number;
  private readonly atDeal: Int32Array;
  private readonly roundsLeft: number;
  private readonly swing: number;
  /** 1 where points are good, -1 where they are a penalty. */
  private readonly sign: number;

  constructor(view: SeatView) {
    this.rules = view.rules;
    this.side = sideOf(view.rules, view.seat);
    this.atDeal = Int32Array.from(scoresAtDeal(view));
    this.roundsLeft = view.rules.rounds - view.number;
    this.swing = usualSwing(view.rules);
    this.sign = view.rules.award === 'penalty' ? -1 : 1;
  }

  /** The side's points from this round, less the mean of the other sides'. */
  points({ position: { scores } }: World): number {
    let net = 0;
    for (let side = 0; side < scores.length; side++) {
      const gain = (scores[side] as number) - (this.atDeal[side] as number);
      net += side === this.side ? gain : -gain / (scores.length - 1);
    }
    return this.sign * net;
  }

  /** 1 for winning the round and an even share for a tie. Where ends score, most points wins it. */
  won({ position, winner }: World): number {
    const { scores } = position;
    if (!position.counts || (winner !== NOBODY && position.score(winner) >= this.rules.target)) {
      return winner === NOBODY ? 1 / scores.length : Number(winner === this.side);
    }
    const mine = position.score(this.side) - (this.atDeal[this.side] as number);
    let level = 0;
    for (let side = 0; side < scores.length; side++) {
      const gain = position.score(side) - (this.atDeal[side] as number);
      if (gain > mine) return 0;
      if (gain === mine) level++;
    }
    return 1 / level;
  }

  /** The one number that the search tries to raise. */
  worth(world: World): number {
    const won = this.won(world);
    const match = this.rules.target === 0 && this.sign > 0 ? won : this.matchChance(world);
    return match + ROUND_WORTH * won + (POINTS_WORTH * this.points(world)) / this.swing;
  }

  /** The score taken as a random walk over the rounds that are likely to remain. */
  private matchChance({ position }: World): number {
    const { target } = this.rules;
    const mine = this.sign * position.score(this.side);
    let rival = -Infinity;
    for (let side = 0; side < position.scores.length; side++) {
      if (side !== this.side) rival = Math.max(rival, this.sign * position.score(side));
    }
    if (this.roundsLeft === 0 || (target > 0 && Math.max(mine, rival) >= target)) {
      return (1 + Math.sign(mine - rival)) / 2;
    }
    const rounds = target > 0 ? 1 + (2 * target - mine - rival) / this.swing : this.roundsLeft;
    // With the factor 1.7 the logistic curve is close to the normal one.
    return 1 / (1 + Math.exp((1.7 * (rival - mine)) / (this.swing * Math.sqrt(rounds))));
  }
}
