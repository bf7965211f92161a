import { createHash } from 'node:crypto';
import { at, range } from '../../src/base/list.ts';
import { OUTPUT_ROWS } from '../../src/computer/master/features.ts';
import { instantiate, WEIGHT_SCALE } from '../../src/computer/master/kernel.ts';
import type { NetworkName } from '../../src/computer/master/networks.ts';
import { Random } from '../../src/computer/random.ts';
import { combine, type PresetName } from '../../src/engine/index.ts';
import { type Learner, SelfPlay } from './self-play.ts';

export interface Plan {
  /** The games that it learns, each with the points of a usual win. */
  readonly games: Partial<Record<PresetName, number>>;
  readonly seed: number;
  readonly updates: number;
  /** It falls evenly to nothing. */
  readonly rate: number;
}

export const PLANS: Record<NetworkName, Plan> = {
  pairs: {
    games: { partnership: 28, 'puerto-rican': 38, dominican: 50, brazilian: 1.6 },
    seed: 1,
    updates: 4000,
    rate: 0.005,
  },
  'nine-pairs': { games: { cuban: 50 }, seed: 1, updates: 1200, rate: 0.005 },
  draw: { games: { classic: 16, draw: 14 }, seed: 1, updates: 2500, rate: 0.005 },
  fives: { games: { 'all-fives': 28 }, seed: 1, updates: 1200, rate: 0.005 },
};

const ROUNDS_AN_UPDATE = 256;

/** One network's training. Each update depends only on the plan, its number and the learner's memory. */
export class Training {
  readonly learner: Learner;
  readonly games: readonly SelfPlay[];
  private readonly plan: Plan;

  /** `code`: kernel/learner.ts, compiled. */
  constructor(code: Uint8Array, plan: Plan) {
    const learner = instantiate<Learner>(code);
    if (!learner) throw new Error('Training needs WebAssembly with vector instructions.');
    const random = new Random(plan.seed);
    for (const index of range(learner.WEIGHT_COUNT.value)) {
      const isOutput = index < OUTPUT_ROWS * learner.UNITS.value;
      learner.set(index, isOutput ? (index % 2) * 0.6 - 0.3 : 0.08 * (random.fraction() - 0.5));
    }
    this.learner = learner;
    this.plan = plan;
    this.games = Object.entries(plan.games).map(
      ([preset, points]) => new SelfPlay(learner, combine(preset as PresetName, {}), points),
    );
  }

  /** Updates count from 1. */
  update(number: number): void {
    const { seed, updates, rate } = this.plan;
    for (const [index, game] of this.games.entries()) {
      const digest = createHash('sha256').update(`${seed} ${number} ${index}`).digest();
      game.practise(ROUNDS_AN_UPDATE / this.games.length, digest.readInt32BE());
    }
    this.learner.update(rate * (1 - number / updates), number);
  }

  /** The rows that the games use, as they are stored. */
  get weights(): string {
    const { memory, WEIGHTS, UNITS } = this.learner;
    const count = at(this.games, 0).rater.features.rows * UNITS.value;
    const weights = new Int16Array(memory.buffer, WEIGHTS.value, count);
    const bytes = Int8Array.from(weights, (weight) => Math.round(weight / WEIGHT_SCALE));
    return Buffer.from(bytes.buffer).toString('base64');
  }
}

/** A hash of a plan and of the weights after its first updates, to tell when training has changed. */
export function originOf(code: Uint8Array, plan: Plan): string {
  const training = new Training(code, plan);
  for (const number of [1, 2, 3]) training.update(number);
  return createHash('sha256').update(JSON.stringify(plan)).update(training.weights).digest('hex');
}
