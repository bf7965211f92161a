import type { Play, Rules, SeatView } from '../../engine/index.ts';
import { Hand } from './hand.ts';
import { type Heuristics, heuristicsFor } from './heuristics.ts';
import { countOf, endOf, has, jointOf, outerOf, type PackedMove, packTile } from './packed-move.ts';
import type { Position } from './position.ts';
import { TrainPlan } from './train-plan.ts';
import { packMove, positionOf } from './translate.ts';

const isZero = (bits: number): number => Math.clz32(bits) >> 5;

/** Rates plays from one's own hand and the public state. */
export interface Rater {
  /** To be called before the plays of a turn are rated. Returns the work that it took. */
  prepare(position: Position, hand: Hand): number;
  /** Higher is better, in whole numbers. */
  rate(position: Position, hand: Hand, move: PackedMove): number;
  /** From 0 to 1: the share of a gap in ratings that counts when a move made here is explained. */
  reliability(position: Position): number;
}

export class HeuristicRater implements Rater {
  private readonly weights: Heuristics;
  private readonly run = new TrainPlan();

  constructor(rules: Rules) {
    this.weights = heuristicsFor(rules);
  }

  prepare({ ends, turn }: Position, hand: Hand): number {
    if (!ends.trains) return 0;
    this.run.plan(hand, ends.at(turn).number);
    return this.run.tries >> 2;
  }

  /**
   * Weights are multiplied by 0 or 1 rather than tested, since a search spends a quarter of its time
   * here and such tests are hard for a processor to predict.
   */
  rate(position: Position, hand: Hand, move: PackedMove): number {
    const { weights } = this;
    const { ends, rules } = position;
    const joint = jointOf(move);
    const outer = outerOf(move);
    const opened = ends.openedBy(move);
    const taken = ends.takenBy(move);
    const lastOfJoint = isZero(hand.length(joint) - 1);
    const lastOfOuter = isZero(hand.length(outer) - 1);
    const kept = hand.numbers & ~((lastOfJoint << joint) | (lastOfOuter << outer));
    const after = ends.openAfter(move);
    let rating =
      (((weights.pips * countOf(move, rules.doubleBlank)) / rules.set) | 0) +
      weights.noFollowUp * isZero(after & kept) +
      weights.shutOut * isZero(after & ~position.seat(1).lacks) +
      weights.square * isZero(after & (after - 1)) +
      has(after & ~ends.open, opened) * this.openValue(position, hand, opened) +
      weights.wild * has(position.wild.all.suit(joint), outer);
    if (taken !== opened)
      rating += (has(after, taken) - has(ends.open, taken)) * this.openValue(position, hand, taken);
    if (joint === outer) rating += weights.double + weights.doubleLength * hand.length(joint);
    else {
      rating +=
        weights.outerLength * hand.length(opened) +
        weights.jointLength * hand.length(joint) +
        weights.lastOfJoint * lastOfJoint +
        weights.lastOfOuter * lastOfOuter +
        weights.readiesDouble * has(hand.suit(opened), opened) +
        weights.strandsDouble * has(hand.suit(joint), joint);
    }
    if (position.counts) rating += weights.points * position.points(move);
    return ends.trains ? rating + this.rateTrain(position, hand, move) : rating;
  }

  reliability(): number {
    return 1;
  }

  /** How good it is for the seat to move that a number is open. */
  private openValue(position: Position, hand: Hand, number: number): number {
    const { weights } = this;
    const mine = hand.length(number);
    const unseen = position.ends.left(number) - mine;
    const next = position.seat(1);
    const openValue =
      weights.mine * mine +
      weights.unseen * unseen +
      weights.noneUnseen * isZero(unseen) +
      weights.nextLacks * has(next.lacks, number) +
      weights.nextShown * has(next.shown, number);
    if (!position.rules.teams) return openValue;
    return (
      openValue +
      weights.partnerShown * has(position.seat(2).shown, number) +
      weights.lastShown * has(position.seat(3).shown, number)
    );
  }

  private rateTrain({ turn, marked, starting }: Position, hand: Hand, move: PackedMove): number {
    const { weights, run } = this;
    if (starting !== 0) return run.indexOf(move) === 0 ? weights.chainsRun : 0;
    const covered = jointOf(move) === outerOf(move) && hand.length(jointOf(move)) > 1;
    const rating = covered ? weights.coveredDouble : 0;
    if (endOf(move) !== turn) return rating + weights.breaksRun * run.lostWithout(move);
    const planned = run.indexOf(move) === 0 ? weights.followsRun : weights.leavesRun;
    return rating + planned + weights.closesTrain * has(marked, turn);
  }
}

/** Rates the plays that are open to a seat, until the rater is prepared for another turn. */
export function raterFor(
  view: SeatView,
  rater: Rater = new HeuristicRater(view.rules),
): (play: Play) => number {
  const position = positionOf(view);
  const hand = new Hand(view.rules, view.hand.map(packTile));
  rater.prepare(position, hand);
  return (play) => rater.rate(position, hand, packMove(view, position, play));
}
