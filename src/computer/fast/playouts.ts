import type { Move, Rules, SeatView } from '../../engine/index.ts';
import { Random } from '../random.ts';
import { Evaluator } from '../search/evaluator.ts';
import { DealSampler, type Priors } from './deal-sampler.ts';
import { evidenceOf } from './evidence.ts';
import type { PackedMove } from './packed-move.ts';
import { PlayerModel, type Policy } from './player-model.ts';
import { HeuristicRater, type Rater } from './rater.ts';
import { FastRound } from './round.ts';
import { packMove } from './translate.ts';

/** Proposals for each hidden tile in a hand: before the first deal is used, and between deals. */
export const BURN_IN = 12;
const THINNING = 0.4;
/** The work of laying out a deal and counting the result. */
const SETTING_UP = 6;

/** What a search takes for granted. */
export interface Assumptions {
  /** How good players choose. */
  readonly rater: Rater;
  readonly priors: Priors;
  /** What winning the round is worth on top of its effect on the match, whose win is worth 1. */
  readonly roundWorth: number;
}

export const hardAssumptions = (rules: Rules): Assumptions => ({
  rater: new HeuristicRater(rules),
  priors: {
    opponent: { heuristic: 0.5, heavy: 0.4, careless: 0.1 },
    partner: { heuristic: 0.8, heavy: 0.12, careless: 0.08 },
  },
  roundWorth: 0.3,
});

/** How a move did, on average, over one batch of deals. */
export interface Averages {
  worth: number;
  won: number;
  points: number;
}

/** Tries moves by playing the round out after each, on deals that fit a seat's view. */
export class Playouts {
  private readonly model: PlayerModel;
  private readonly random: Random;
  /** The players' random choices, which are the same after each move tried on a deal. */
  private readonly choices = new Random(0);
  private readonly sampler: DealSampler;
  private readonly round: FastRound;
  private readonly evaluator: Evaluator;
  private readonly roundWorth: number;
  private readonly policies: Policy[] = [];
  private readonly packMove: (move: Move) => PackedMove;

  /** At most half of the effort goes on finding the first deal. */
  constructor(
    view: SeatView,
    random: Random,
    effort: number,
    assumed = hardAssumptions(view.rules),
  ) {
    const evidence = evidenceOf(view);
    this.random = random;
    this.model = new PlayerModel(assumed.rater, this.choices);
    this.sampler = new DealSampler(view, evidence, this.model, random, assumed.priors);
    this.round = new FastRound(view.rules, view.held.length);
    this.evaluator = new Evaluator(view);
    this.roundWorth = assumed.roundWorth;
    this.packMove = (move) => packMove(view, evidence.position, move);
    this.sampler.advance(BURN_IN, effort / 2);
  }

  /** The work done so far. The unit is the time that it takes to look at one play. */
  get work(): number {
    return this.model.work;
  }

  /** Tries every move on the same deals, at least one, until so much more work is done. */
  batch(moves: readonly Move[], work: number): Averages[] {
    const { sampler, round, evaluator, policies, model } = this;
    const policyOf = (seat: number): Policy => policies[seat] as Policy;
    const entries = moves.map((move) => ({
      move: this.packMove(move),
      worth: 0,
      won: 0,
      points: 0,
    }));
    const limit = this.work + work;
    let deals = 0;
    do {
      sampler.advance(THINNING);
      for (let seat = 0; seat < round.hands.length; seat++) policies[seat] = sampler.policyOf(seat);
      const choices = this.random.below(2 ** 30);
      for (const entry of entries) {
        this.choices.restart(choices);
        sampler.lay(round);
        model.work += SETTING_UP;
        round.make(entry.move);
        model.playOut(round, policyOf);
        entry.worth += evaluator.worth(round, this.roundWorth);
        entry.won += evaluator.won(round);
        entry.points += evaluator.points(round);
      }
      deals++;
    } while (this.work < limit);
    return entries.map(({ worth, won, points }) => ({
      worth: worth / deals,
      won: won / deals,
      points: points / deals,
    }));
  }
}
