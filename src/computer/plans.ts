import type { Hand } from './fast/hand.ts';
import type { Position } from './fast/position.ts';
import { DRAW_STEP, type Step } from './fast/step.ts';
import type { Mimic } from './styles.ts';

const FAMILIAR = 6;
const CURIOSITY = 0.25;

interface Option {
  readonly step: Step;
  readonly prior: number;
  visits: number;
  total: number;
}

interface Turn {
  visits: number;
  total: number;
  options: Option[] | null;
}

/**
 * What a search learns about its own later turns. A turn is known by the moves that led to it,
 * never by the deal, so no plan can rest on a tile that the seat would not have seen.
 */
export class Plans {
  /** Whether this playout is still among the turns that have been met before. */
  active = false;
  private readonly mimic: Mimic;
  private readonly turns = new Map<number, Turn>();
  private readonly trail: { visits: number; total: number }[] = [];
  private depth = 0;
  private key = 0;

  constructor(mimic: Mimic) {
    this.mimic = mimic;
  }

  begin(first: Step): void {
    this.active = true;
    this.key = 1;
    this.depth = 0;
    this.see(first);
  }

  see(step: Step): void {
    const mixed = Math.imul(this.key ^ step, 0x9e3779b1);
    this.key = mixed ^ (mixed >>> 15);
  }

  choose(position: Position, hand: Hand, count: number): Step {
    const key = this.key ^ Math.imul(hand.signature(), 0x85ebca6b);
    let turn = this.turns.get(key);
    if (!turn) {
      turn = { visits: 0, total: 0, options: null };
      this.turns.set(key, turn);
    }
    this.mimic.work += 3;
    this.trail[this.depth++] = turn;
    if (turn.visits < FAMILIAR) {
      this.active = false;
      return this.mimic.choose('club', position, hand, count);
    }
    turn.options ??= this.optionsAt(position, hand, count);
    const usual = turn.total / turn.visits;
    const urge = CURIOSITY * Math.sqrt(turn.visits);
    let best = turn.options[0] as Option;
    let top = -Infinity;
    for (const option of turn.options) {
      const promise = (option.total + 3 * usual + 2 * urge * option.prior) / (option.visits + 3);
      if (promise > top) {
        top = promise;
        best = option;
      }
    }
    this.trail[this.depth++] = best;
    return best.step;
  }

  learn(worth: number): void {
    for (let index = 0; index < this.depth; index++) {
      const met = this.trail[index] as Option;
      met.visits++;
      met.total += worth;
    }
  }

  private optionsAt(position: Position, hand: Hand, count: number): Option[] {
    const { club, plays } = this.mimic;
    club.study(position, hand);
    const steps = Array.from(plays.subarray(0, count));
    const ratings = steps.map((step) => club.rate(position, hand, step));
    const top = Math.max(...ratings);
    const likings = ratings.map((rating) => Math.exp((rating - top) / 20));
    const all = likings.reduce((a, b) => a + b);
    return steps.map((step, index) => ({
      step,
      prior: (0.7 * (likings[index] as number)) / all + 0.3 / count,
      visits: 0,
      total: 0,
    }));
  }
}
