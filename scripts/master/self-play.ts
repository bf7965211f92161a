import { at, range, sum } from '../../src/base/list.ts';
import { Hand } from '../../src/computer/fast/hand.ts';
import { type PackedMove, packTile } from '../../src/computer/fast/packed-move.ts';
import { PlayerModel } from '../../src/computer/fast/player-model.ts';
import type { Position } from '../../src/computer/fast/position.ts';
import { FastRound } from '../../src/computer/fast/round.ts';
import { positionOf } from '../../src/computer/fast/translate.ts';
import type { Kernel } from '../../src/computer/master/kernel.ts';
import { NetworkRater } from '../../src/computer/master/network-rater.ts';
import { Random } from '../../src/computer/random.ts';
import { Evaluator, NOBODY } from '../../src/computer/search/evaluator.ts';
import { dealRound, type Rules, seatView, tilesInPlay } from '../../src/engine/index.ts';

/** The exports of kernel/learner.ts. */
export interface Learner extends Kernel {
  readonly UNITS: { readonly value: number };
  readonly WEIGHT_COUNT: { readonly value: number };
  set(index: number, weight: number): void;
  outputOf(index: number): number;
  backPropagate(winsError: number, pointsError: number): void;
  update(rate: number, number: number): void;
}

const HABIT = { forPoints: 0.3, temperature: 0.015 };
/** A play counts less in the fit the further it trails the best: by half at this distance. */
const RELEVANCE = 0.08;

/** One play of a turn: its value, and by how much each output was too high for its playout. */
interface Trial {
  readonly play: PackedMove;
  readonly value: number;
  readonly wins: number;
  readonly points: number;
}

/**
 * A network plays one game against itself, with a free lead, and studies every choice. Its players
 * read the hidden units through the output rows that training starts with: mixing in the trained
 * rows at each update made no stronger network for `brazilian`.
 */
export class SelfPlay {
  readonly rater: NetworkRater;
  private readonly learner: Learner;
  /** The points of a usual win, which are worth as much as the win. */
  private readonly usualPoints: number;
  private readonly random = new Random(0);
  private readonly choices = new Random(0);
  private readonly model: PlayerModel;
  private readonly round: FastRound;
  private readonly branch: FastRound;
  private readonly start: Position;
  private readonly evaluators: readonly Evaluator[];
  private readonly tiles: readonly PackedMove[];
  private readonly empty: Hand;
  private readonly plays = new Int32Array(64);

  constructor(learner: Learner, rules: Rules, usualPoints: number) {
    const seats = range(rules.teams ? 4 : 2);
    const dealt = dealRound(rules, { secret: '0'.repeat(64), order: seats, cut: '' });
    const views = seats.map((seat) => seatView(rules, dealt, seat));
    this.learner = learner;
    this.usualPoints = usualPoints;
    this.rater = new NetworkRater(learner, rules, Array(seats.length).fill(HABIT));
    this.model = new PlayerModel(this.rater, this.choices);
    this.round = new FastRound(rules, seats.length);
    this.branch = new FastRound(rules, seats.length);
    this.start = positionOf(at(views, 0));
    this.evaluators = views.map((view) => new Evaluator(view));
    this.tiles = tilesInPlay(rules, 1).map(packTile);
    this.empty = new Hand(rules);
  }

  practise(rounds: number, seed: number): void {
    const { round, plays } = this;
    this.random.restart(seed);
    for (let played = 0; played < rounds; played++) {
      this.deal();
      while (!round.over) {
        const count = round.position.plays(round.hand(round.position.turn), plays);
        if (count > 1) this.study(this.tryPlays(count));
        this.choices.restart(this.random.below(2 ** 30));
        this.model.move(round, 'heuristic');
      }
    }
  }

  /** The network's share of so many rounds against the heaviest tile. */
  winRate(rounds: number): number {
    let won = 0;
    for (let played = 0; played < rounds; played++) {
      this.deal();
      this.model.playOut(this.round, (seat) => (seat % 2 === played % 2 ? 'heuristic' : 'heavy'));
      won += at(this.evaluators, played % 2).won(this.round);
    }
    return won / rounds;
  }

  private deal(): void {
    const { round, random } = this;
    const { boneyard, position } = round;
    for (const [index, tile] of this.tiles.entries()) {
      const other = random.below(index + 1);
      boneyard[index] = boneyard[other] as number;
      boneyard[other] = tile;
    }
    position.copy(this.start);
    round.stock = this.tiles.length;
    round.over = false;
    round.winner = NOBODY;
    for (const [seat, hand] of round.hands.entries()) {
      hand.copy(this.empty);
      for (let left = at(position.seats, seat).held; left > 0; left--)
        hand.add(boneyard[--round.stock] as number);
    }
  }

  /** Plays the round out after each play. A win is worth a half, and so are a usual win's points. */
  private tryPlays(count: number): Trial[] {
    const { round, branch, rater, learner } = this;
    const { position } = round;
    const [hand, evaluator] = [round.hand(position.turn), at(this.evaluators, position.turn)];
    const seed = this.random.below(2 ** 30);
    const results = range(count).map((index) => {
      const play = this.plays[index] as number;
      this.choices.restart(seed);
      branch.position.copy(position);
      for (let seat = 0; seat < round.hands.length; seat++)
        branch.hand(seat).copy(round.hand(seat));
      branch.boneyard.set(round.boneyard);
      branch.stock = round.stock;
      branch.over = false;
      branch.make(play);
      this.model.playOut(branch, () => 'heuristic');
      return { play, won: evaluator.won(branch), points: evaluator.points(branch) };
    });
    rater.prepare(position, hand);
    return results.map(({ play, won, points }) => ({
      play,
      value: rater.value(position, hand, play),
      wins: learner.outputOf(0) - (won - 0.5),
      points: learner.outputOf(1) - points / (2 * this.usualPoints),
    }));
  }

  /** Fits the outputs to the differences between the plays' results, by least squares. */
  private study(trials: readonly Trial[]): void {
    const { position } = this.round;
    const best = Math.max(...trials.map(({ value }) => value));
    const shareOf = ({ value }: Trial): number => 1 / (1 + ((best - value) / RELEVANCE) ** 2);
    const all = sum(trials.map(shareOf));
    const wins = sum(trials.map((trial) => shareOf(trial) * trial.wins)) / all;
    const points = sum(trials.map((trial) => shareOf(trial) * trial.points)) / all;
    for (const trial of trials) {
      const share = shareOf(trial);
      this.rater.value(position, this.round.hand(position.turn), trial.play);
      this.learner.backPropagate(share * (trial.wins - wins), share * (trial.points - points));
    }
  }
}
