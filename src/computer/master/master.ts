import type { Move } from '../../engine/move.ts';
import type { SeatView } from '../../engine/view.ts';
import { candidatesOf } from '../candidates.ts';
import { bestOf, FULL_EFFORT, searchMove } from '../search/search.ts';
import { type Game, gameOf } from './games.ts';
import { WEIGHTS as PAIRS } from './generated/pairs.ts';
import { WEIGHTS as TWO_PLAYERS } from './generated/two-players.ts';
import { judgementOf } from './judgement.ts';
import { type Kernel, loadKernel } from './kernel.ts';

/** The kernel's work for each unit of `hard`'s effort. */
const WORK_PER_EFFORT = 4;

const WEIGHTS: Record<Game, string> = { pairs: PAIRS, 'two-players': TWO_PLAYERS };
const kernels = new Map<Game, Kernel | null>();

/** Null where `master` knows no more than `hard`. */
export function kernelFor({ rules, held }: SeatView): Kernel | null {
  const game = gameOf(rules, held.length);
  if (!game) return null;
  if (!kernels.has(game)) kernels.set(game, loadKernel(WEIGHTS[game]));
  return kernels.get(game) ?? null;
}

/** The move of `master`: the search of `hard`, with a network in place of the heuristics. */
export function masterMove(view: SeatView, effort: number = FULL_EFFORT): Move {
  const kernel = kernelFor(view);
  const candidates = candidatesOf(view);
  if (!kernel || candidates.length === 1) return searchMove(view, effort);
  return bestOf(candidates, judgementOf(kernel, view), WORK_PER_EFFORT * effort);
}
