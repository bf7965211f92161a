import { at, sum } from '../../base/list.ts';
import type { Averages } from '../fast/playouts.ts';

/** One choice, in chances of winning the round, from 0 to 1. Noise can make the last two negative. */
export interface Stakes {
  /** After the move made. */
  readonly chance: number;
  /** By how much the best move beats the one made. */
  readonly givenUp: number;
  /** By how much the best move beats the worst. */
  readonly atStake: number;
}

/** With less than this at stake in a whole match, a figure would be noise. */
const LEAST_AT_STAKE = 0.1;

function measured(picking: readonly Averages[], measuring: readonly Averages[]): Stakes {
  const worths = picking.map(({ worth }) => worth);
  const chanceOf = (worth: number): number => at(measuring, worths.indexOf(worth)).won;
  const [best, worst] = [chanceOf(Math.max(...worths)), chanceOf(Math.min(...worths))];
  const chance = at(measuring, 0).won;
  return { chance, givenUp: best - chance, atStake: best - worst };
}

/**
 * From two batches of playouts of the same moves, the one made first. Each batch picks the best and
 * worst move for the other to measure, since the best of noisy estimates is biased upwards.
 */
export function stakesOf(first: readonly Averages[], second: readonly Averages[]): Stakes {
  const [a, b] = [measured(first, second), measured(second, first)];
  const mean = (measure: keyof Stakes): number => (a[measure] + b[measure]) / 2;
  return { chance: mean('chance'), givenUp: mean('givenUp'), atStake: mean('atStake') };
}

/**
 * The percentage kept of all that was at stake: 100 for the best move every time, 0 for the worst.
 * As a share, it is not raised by a deal that leaves little to lose.
 */
export function accuracyOf(choices: readonly Stakes[]): number | null {
  const atStake = sum(choices.map((choice) => choice.atStake));
  if (atStake < LEAST_AT_STAKE) return null;
  const kept = 1 - sum(choices.map((choice) => choice.givenUp)) / atStake;
  return Math.round(100 * Math.min(1, Math.max(0, kept)));
}
