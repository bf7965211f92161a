import type { Play } from '../engine/move.ts';
import type { SeatView } from '../engine/view.ts';
import { Hand } from './fast/hand.ts';
import type { Position } from './fast/position.ts';
import { countOf, endOf, has, jointOf, outerOf, packTile, type Step } from './fast/step.ts';
import { positionOf, stepOf } from './fast/translate.ts';
import { type Maxims, maximsFor } from './maxims.ts';
import { Run } from './run.ts';

const isZero = (bits: number): number => Math.clz32(bits) >> 5;

/** A club player's eye for a move: rules of thumb about one's own hand and the open table. */
export class Club {
  private readonly maxims: Maxims;
  private readonly run = new Run();

  constructor(maxims: Maxims) {
    this.maxims = maxims;
  }

  /** To be called before the plays of a turn are rated. Returns the work that it took. */
  study({ spread, turn }: Position, hand: Hand): number {
    if (!spread.trains) return 0;
    this.run.plan(hand, spread.tip(turn).number);
    return this.run.tries >> 2;
  }

  /**
   * Higher is better, in whole numbers. Maxims are multiplied by 0 or 1 rather than tested, since
   * a search spends a quarter of its time here and such tests are hard for a processor to predict.
   */
  rate(position: Position, hand: Hand, step: Step): number {
    const { maxims } = this;
    const { spread, rules } = position;
    const joint = jointOf(step);
    const outer = outerOf(step);
    const lastOfJoint = isZero(hand.length(joint) - 1);
    const lastOfOuter = isZero(hand.length(outer) - 1);
    const kept = hand.numbers & ~((lastOfJoint << joint) | (lastOfOuter << outer));
    const after = spread.openAfter(step);
    let rating =
      (((maxims.pips * countOf(step, rules.doubleBlank)) / rules.set) | 0) +
      maxims.noFollowUp * isZero(after & kept) +
      maxims.shutOut * isZero(after & ~position.seat(1).lacks) +
      maxims.square * isZero(after & (after - 1)) +
      has(after & ~spread.open, outer) * this.appeal(position, hand, outer);
    if (joint === outer) rating += maxims.double + maxims.doubleLength * hand.length(joint);
    else {
      rating +=
        (has(after, joint) - has(spread.open, joint)) * this.appeal(position, hand, joint) +
        maxims.outerLength * hand.length(outer) +
        maxims.jointLength * hand.length(joint) +
        maxims.lastOfJoint * lastOfJoint +
        maxims.lastOfOuter * lastOfOuter +
        maxims.readiesDouble * has(hand.suit(outer), outer) +
        maxims.strandsDouble * has(hand.suit(joint), joint);
    }
    if (position.counts) rating += maxims.points * position.points(step);
    return spread.trains ? rating + this.rateTrain(position, hand, step) : rating;
  }

  /** How good it is for the seat to move that a number is open. */
  private appeal(position: Position, hand: Hand, number: number): number {
    const { maxims } = this;
    const mine = hand.length(number);
    const unseen = position.spread.left(number) - mine;
    const next = position.seat(1);
    const appeal =
      maxims.mine * mine +
      maxims.unseen * unseen +
      maxims.noneUnseen * isZero(unseen) +
      maxims.nextLacks * has(next.lacks, number) +
      maxims.nextShown * has(next.shown, number);
    if (!position.rules.teams) return appeal;
    return (
      appeal +
      maxims.partnerShown * has(position.seat(2).shown, number) +
      maxims.lastShown * has(position.seat(3).shown, number)
    );
  }

  private rateTrain({ turn, marked }: Position, hand: Hand, step: Step): number {
    const { maxims, run } = this;
    const covered = jointOf(step) === outerOf(step) && hand.length(jointOf(step)) > 1;
    const rating = covered ? maxims.coveredDouble : 0;
    if (endOf(step) !== turn) return rating + maxims.breaksRun * run.lostWithout(step);
    const planned = run.place(step) === 0 ? maxims.followsRun : maxims.leavesRun;
    return rating + planned + maxims.closesTrain * has(marked, turn);
  }
}

/** Rates the plays that are open to a seat. */
export function clubRater(view: SeatView): (play: Play) => number {
  const position = positionOf(view);
  const hand = new Hand(view.rules, view.hand.map(packTile));
  const club = new Club(maximsFor(view.rules));
  club.study(position, hand);
  return (play) => club.rate(position, hand, stepOf(view, position, play));
}
