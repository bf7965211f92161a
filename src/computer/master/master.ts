import type { Move, SeatView } from '../../engine/index.ts';
import { candidatesOf } from '../candidates.ts';
import { bestOf, FULL_EFFORT, searchMove } from '../search/search.ts';
import { WEIGHTS as PAIRS } from './generated/pairs.ts';
import { WEIGHTS as TWO_PLAYERS } from './generated/two-players.ts';
import { judgementOf } from './judgement.ts';
import { type Kernel, loadKernel } from './kernel.ts';
import { type NetworkName, networkFor } from './networks.ts';

/** The kernel's work for each unit of `hard`'s effort. */
const WORK_PER_EFFORT = 4;

const WEIGHTS: Record<NetworkName, string> = { pairs: PAIRS, 'two-players': TWO_PLAYERS };
const kernels = new Map<NetworkName, Kernel | null>();

/** Null where `master` knows no more than `hard`. */
export function kernelFor({ rules, held }: SeatView): Kernel | null {
  const network = networkFor(rules, held.length);
  if (!network) return null;
  if (!kernels.has(network)) kernels.set(network, loadKernel(WEIGHTS[network]));
  return kernels.get(network) ?? null;
}

/** The move of `master`: the search of `hard`, with a network in place of the heuristics. */
export function masterMove(view: SeatView, effort: number = FULL_EFFORT): Move {
  const kernel = kernelFor(view);
  const candidates = candidatesOf(view);
  if (!kernel || candidates.length === 1) return searchMove(view, effort);
  return bestOf(candidates, judgementOf(kernel, view), WORK_PER_EFFORT * effort);
}
