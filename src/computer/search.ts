import { at } from '../engine/list.ts';
import type { Move } from '../engine/move.ts';
import type { SeatView } from '../engine/view.ts';
import { candidatesOf } from './candidates.ts';
import { randomFor } from './random.ts';
import { estimate } from './statistics.ts';
import { Trials } from './trials.ts';

/** The work that `hard` may spend on a move, in turns and plays looked at. */
export const FULL_EFFORT = 120_000;

const BATCHES = 32;
/** A move is dropped once it trails by so many standard errors, over at least so many batches. */
const HOPELESS = { errors: 3.5, batches: 8 };

interface Runner {
  readonly move: Move;
  /** By batch. */
  readonly worths: number[];
}

/** Later batches count for more, since by then the search plays its own later turns better. */
const standing = ({ worths }: Runner): number =>
  worths.reduce((total, worth, batch) => total + worth * Math.sqrt(batch + 1), 0);

function isHopeless({ worths }: Runner, leader: Runner): boolean {
  if (worths.length < HOPELESS.batches) return false;
  const { mean, error } = estimate(worths.map((worth, batch) => at(leader.worths, batch) - worth));
  return mean >= HOPELESS.errors * error;
}

/** Races the moves against each other on sampled deals, and returns the one that did best. */
export function searchMove(view: SeatView, effort: number = FULL_EFFORT): Move {
  let field = candidatesOf(view).map((move): Runner => ({ move, worths: [] }));
  if (field.length === 1) return at(field, 0).move;
  const trials = new Trials(view, randomFor(view));
  do {
    const showings = trials.batch(
      field.map(({ move }) => move),
      effort / BATCHES,
    );
    for (const [index, { worth }] of showings.entries()) at(field, index).worths.push(worth);
    const leader = at(
      field.sort((a, b) => standing(b) - standing(a)),
      0,
    );
    field = field.filter((runner) => runner === leader || !isHopeless(runner, leader));
  } while (field.length > 1 && trials.work < effort);
  return at(field, 0).move;
}
