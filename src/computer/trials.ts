import type { Move } from '../engine/move.ts';
import type { SeatView } from '../engine/view.ts';
import { evidenceOf } from './evidence.ts';
import type { Step } from './fast/step.ts';
import { stepOf } from './fast/translate.ts';
import { World } from './fast/world.ts';
import { Guess } from './guess.ts';
import { maximsFor } from './maxims.ts';
import { Random } from './random.ts';
import { Stakes } from './stakes.ts';
import { Mimic, type Style } from './styles.ts';

/** Proposals for each hidden tile in a hand: before the first deal is used, and between deals. */
const SETTLING = 12;
const STRIDE = 0.4;
/** The work of laying out a deal and counting the result. */
const SETTING_UP = 6;

/** How a move did, on average, over one batch of deals. */
export interface Showing {
  worth: number;
  won: number;
  points: number;
}

/** Tries moves by playing the round out after each, on deals that fit a seat's view. */
export class Trials {
  private readonly mimic: Mimic;
  private readonly random: Random;
  /** The players' whims, which are the same after each move tried on a deal. */
  private readonly whims = new Random(0);
  private readonly guess: Guess;
  private readonly world: World;
  private readonly stakes: Stakes;
  private readonly styles: Style[] = [];
  private readonly stepOf: (move: Move) => Step;

  /** At most half of the effort goes on finding the first deal. */
  constructor(view: SeatView, random: Random, effort: number) {
    const evidence = evidenceOf(view);
    this.random = random;
    this.mimic = new Mimic(maximsFor(view.rules), this.whims);
    this.guess = new Guess(view, evidence, this.mimic, random);
    this.world = new World(view.rules, view.held.length);
    this.stakes = new Stakes(view);
    this.stepOf = (move) => stepOf(view, evidence.position, move);
    this.guess.wander(SETTLING, effort / 2);
  }

  /** The work done so far, in turns and plays looked at. */
  get work(): number {
    return this.mimic.work;
  }

  /** Tries every move on the same deals, at least one, until so much work is done. */
  batch(moves: readonly Move[], work: number): Showing[] {
    const { guess, world, stakes, styles } = this;
    const entries = moves.map((move) => ({ step: this.stepOf(move), worth: 0, won: 0, points: 0 }));
    const limit = this.work + work;
    let deals = 0;
    do {
      guess.wander(STRIDE);
      for (let seat = 0; seat < world.hands.length; seat++) styles[seat] = guess.styleOf(seat);
      const whims = this.random.below(2 ** 30);
      for (const entry of entries) {
        this.whims.restart(whims);
        guess.lay(world);
        this.playOut(entry.step);
        entry.worth += stakes.worth(world);
        entry.won += stakes.won(world);
        entry.points += stakes.points(world);
      }
      deals++;
    } while (this.work < limit);
    return entries.map(({ worth, won, points }) => ({
      worth: worth / deals,
      won: won / deals,
      points: points / deals,
    }));
  }

  /** Each seat sees only its own hand here too, so no line of play rests on a hidden tile. */
  private playOut(first: Step): void {
    const { world, mimic, styles } = this;
    const { position } = world;
    mimic.work += SETTING_UP;
    world.make(first);
    while (!world.over) {
      const hand = world.hand(position.turn);
      const count = mimic.list(position, hand);
      const style = styles[position.turn] as Style;
      world.make(count === 0 ? world.whenStuck() : mimic.choose(style, position, hand, count));
    }
  }
}
