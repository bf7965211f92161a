import { type Move, type SeatView, sideOf } from '../../engine/index.ts';
import { candidatesOf } from '../candidates.ts';
import { type Assumptions, Playouts } from '../fast/playouts.ts';
import { raterFor } from '../fast/rater.ts';
import { positionOf } from '../fast/translate.ts';
import { randomFor, TEMPERATURE } from '../random.ts';
import { bestOf, FULL_EFFORT, type Judgement, searchMove } from '../search/search.ts';
import { CachedRater } from './cached-rater.ts';
import { WEIGHTS as DRAW } from './generated/draw.ts';
import { WEIGHTS as FIVES } from './generated/fives.ts';
import { WEIGHTS as NINE_PAIRS } from './generated/nine-pairs.ts';
import { WEIGHTS as PAIRS } from './generated/pairs.ts';
import { type Kernel, loadKernel } from './kernel.ts';
import { type Habit, lateness, NetworkRater } from './network-rater.ts';
import { type NetworkName, networkFor } from './networks.ts';

/** The work for each unit of `hard`'s effort. */
const WORK_PER_EFFORT = 1.5;

const OWN: Habit = { forPoints: 0.2, temperature: 0.005 };
const PARTNER: Habit = { forPoints: 0.2, temperature: 0.008 };
const OPPONENT: Habit = { forPoints: 0.6, temperature: 0.019 };

const ASSUMED: Omit<Assumptions, 'rater'> = {
  priors: {
    opponent: { heuristic: 0.85, heavy: 0.1, careless: 0.05 },
    partner: { heuristic: 0.9, heavy: 0.07, careless: 0.03 },
  },
  roundWorth: 0.8,
};

/** How far the network's chances of winning are from a long search's, in a game for pairs. */
const ERROR = { atLead: 0.012, growth: 0.35 };

const WEIGHTS: Record<NetworkName, string> = {
  pairs: PAIRS,
  'nine-pairs': NINE_PAIRS,
  draw: DRAW,
  fives: FIVES,
};
const kernels = new Map<NetworkName, Kernel | null>();

/** Null where `master` knows no more than `hard`. */
export function kernelFor({ rules, held }: SeatView): Kernel | null {
  const network = networkFor(rules, held.length);
  if (!network) return null;
  if (!kernels.has(network)) kernels.set(network, loadKernel(WEIGHTS[network]));
  return kernels.get(network) ?? null;
}

function habitOf({ rules, seat }: SeatView, other: number): Habit {
  if (other === seat) return OWN;
  return sideOf(rules, other) === sideOf(rules, seat) ? PARTNER : OPPONENT;
}

function priorFor(view: SeatView): Judgement['prior'] {
  const error = ERROR.atLead + ERROR.growth * lateness(positionOf(view));
  // Measured errors are twice as large in the games for two, which have drawing.
  return { worth: OWN.temperature / TEMPERATURE, error: view.rules.teams ? error : 2 * error };
}

/** The move of `master`: the search of `hard`, with a network in place of the heuristics. */
export function masterMove(view: SeatView, effort: number = FULL_EFFORT): Move {
  const kernel = kernelFor(view);
  const candidates = candidatesOf(view);
  if (!kernel || candidates.length === 1) return searchMove(view, effort);
  const habits = view.held.map((_, seat) => habitOf(view, seat));
  const rater = new CachedRater(new NetworkRater(kernel, view.rules, habits));
  const work = WORK_PER_EFFORT * effort;
  const playouts = new Playouts(view, randomFor(view), work, { ...ASSUMED, rater });
  return bestOf(candidates, { rate: raterFor(view, rater), prior: priorFor(view), playouts }, work);
}
