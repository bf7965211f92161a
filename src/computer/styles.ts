import { HIGHEST_SET, setSize } from '../engine/tile.ts';
import { Club } from './club.ts';
import type { Hand } from './fast/hand.ts';
import type { Position } from './fast/position.ts';
import { countOf, DRAW_STEP, type Step } from './fast/step.ts';
import type { Maxims } from './maxims.ts';
import type { Random } from './random.ts';

/** The ways in which another player might be choosing: with thought, by weight, or anyhow. */
export type Style = 'club' | 'heavy' | 'careless';

/** How likely something is for a player of each style. */
export type Odds = Record<Style, number>;

/** How often a player of a style does something else, so that no one move rules a deal out. */
const SLIPS = { club: 0.06, heavy: 0.03 };
const DRAWS_BY_CHOICE: Odds = { club: 0.03, heavy: 0.01, careless: 0.2 };

/** A club player picks a play that is rated this much higher e times as often. */
const TEMPERATURE = 15;

/** Adding this noise (Gumbel's) to the ratings and taking the best gives just those odds. */
const NOISE = Int32Array.from({ length: 1024 }, (_, index) =>
  Math.round(-TEMPERATURE * Math.log(-Math.log((index + 0.5) / 1024))),
);

export const whim = (random: Random): number => NOISE[random.below(NOISE.length)] as number;

const WIDEST_GAP = 100;
const ODDS = Float64Array.from({ length: 2 * WIDEST_GAP + 1 }, (_, index) =>
  Math.exp((index - WIDEST_GAP) / TEMPERATURE),
);

const oddsAt = (gap: number): number =>
  ODDS[WIDEST_GAP + Math.max(-WIDEST_GAP, Math.min(WIDEST_GAP, gap))] as number;

/** Plays as each style would, and says how likely each was to play as someone did. */
export class Mimic {
  /** The plays found by the last `list`. */
  readonly plays = new Int32Array(2 * setSize(HIGHEST_SET));
  /** A count of turns and plays looked at, which bounds the thinking without a clock. */
  work = 0;
  private readonly club: Club;
  private readonly random: Random;

  constructor(maxims: Maxims, random: Random) {
    this.club = new Club(maxims);
    this.random = random;
  }

  list(position: Position, hand: Hand): number {
    const count = position.plays(hand, this.plays);
    this.work += count + 1 + (position.spread.size >> 2);
    return count;
  }

  /** One of the plays just listed. */
  choose(style: Style, position: Position, hand: Hand, count: number): Step {
    const { plays, random, club } = this;
    if (count === 1) return plays[0] as Step;
    if (style === 'careless') return plays[random.below(count)] as Step;
    if (style === 'club') this.work += club.study(position, hand);
    let best = 0;
    let top = 0;
    for (let index = 0; index < count; index++) {
      const step = plays[index] as Step;
      const rating =
        style === 'club'
          ? club.rate(position, hand, step) + whim(random)
          : countOf(step, position.rules.doubleBlank) * 256 + random.below(256);
      if (index === 0 || rating > top) {
        top = rating;
        best = step;
      }
    }
    return best;
  }

  /** Multiplies the odds by each style's chance of making this step with this hand. */
  weigh(odds: Odds, position: Position, hand: Hand, made: Step): void {
    const count = this.list(position, hand);
    if (made === DRAW_STEP && count > 0) {
      odds.club *= DRAWS_BY_CHOICE.club;
      odds.heavy *= DRAWS_BY_CHOICE.heavy;
      odds.careless *= DRAWS_BY_CHOICE.careless;
    }
    if (made === DRAW_STEP || count === 1) return;
    this.work += count + this.club.study(position, hand);
    const { doubleBlank } = position.rules;
    const weight = countOf(made, doubleBlank);
    const rating = this.club.rate(position, hand, made);
    let rivals = 0;
    let asHeavy = 0;
    for (let index = 0; index < count; index++) {
      const step = this.plays[index] as Step;
      const other = countOf(step, doubleBlank);
      rivals += step === made ? 1 : oddsAt(this.club.rate(position, hand, step) - rating);
      if (other >= weight) asHeavy += other === weight ? 1 : Infinity;
    }
    odds.club *= (1 - SLIPS.club) / rivals + SLIPS.club / count;
    odds.heavy *= (1 - SLIPS.heavy) / asHeavy + SLIPS.heavy / count;
    odds.careless /= count;
  }
}
