import { at, sum } from '../../base/list.ts';
import { isPlay, type Move, type Play, type SeatView } from '../../engine/index.ts';
import { candidatesOf } from '../candidates.ts';
import { Playouts } from '../fast/playouts.ts';
import { raterFor } from '../fast/rater.ts';
import { randomFor } from '../random.ts';
import { estimate } from './statistics.ts';

/** The work that `hard` may spend on a move, in turns and plays looked at. */
export const FULL_EFFORT = 150_000;

/** How many moves are still tried in each quarter of the effort. */
const WIDTH = [8, 5, 3, 2];
const BATCHES = 32;
/** A move is dropped once it trails by so many standard errors, over at least so many batches. */
const CUTOFF = { errors: 3, batches: 8 };

/** What ratings predict: the worth of a point of rating, and how far off that may be. */
interface Prior {
  readonly worth: number;
  readonly error: number;
}

/** What a search knows of a turn. */
export interface Judgement {
  readonly rate: (play: Play) => number;
  readonly prior: Prior;
  readonly playouts: Playouts;
}

const HEURISTIC_PRIOR: Prior = { worth: 0.0004, error: 0.025 };
/** A draw or pass by choice has no rating, and starts this far behind the best play. */
const DRAW_HANDICAP = 100;

interface Candidate {
  readonly move: Move;
  readonly rating: number;
  /** By batch. */
  readonly worths: number[];
}

function shortlistOf(candidates: readonly Move[], rate: Judgement['rate']): Candidate[] {
  const plays = candidates
    .filter(isPlay)
    .map((move): Candidate => ({ move, rating: rate(move), worths: [] }))
    .sort((a, b) => b.rating - a.rating)
    .slice(0, at(WIDTH, 0));
  const rating = (plays[0]?.rating ?? 0) - DRAW_HANDICAP;
  const draws = candidates.filter((move) => !isPlay(move));
  return [...plays, ...draws.map((move) => ({ move, rating, worths: [] }))];
}

/**
 * Best first, without those that can no longer win. The noisier the playouts, the more the
 * heuristics count, so a hurried search or a huge set falls back on them and not on luck.
 */
function ranked(shortlist: readonly Candidate[], prior: Prior): Candidate[] {
  const first = at(shortlist, 0);
  const gaps = shortlist.map(({ worths }) =>
    estimate(worths.map((worth, batch) => worth - at(first.worths, batch))),
  );
  const noise = sum(gaps.slice(1).map(({ error }) => error ** 2)) / (shortlist.length - 1);
  const trust = 1 / (1 + noise / prior.error ** 2);
  const standings = shortlist.map((candidate, index) => ({
    candidate,
    worth: trust * at(gaps, index).mean + (1 - trust) * prior.worth * candidate.rating,
  }));
  const best = at(
    standings.sort((a, b) => b.worth - a.worth),
    0,
  );
  const margin =
    first.worths.length < CUTOFF.batches ? Infinity : CUTOFF.errors * Math.sqrt(trust * noise);
  return standings
    .filter((each) => each === best || best.worth - each.worth < margin)
    .map(({ candidate }) => candidate);
}

/** Tries the moves on sampled deals, dropping the worst as it goes, and returns the one that did best. */
export function bestOf(
  candidates: readonly Move[],
  { rate, prior, playouts }: Judgement,
  effort: number,
): Move {
  let shortlist = shortlistOf(candidates, rate);
  while (shortlist.length > 1 && playouts.work < effort) {
    const moves = shortlist.map(({ move }) => move);
    for (const [index, { worth }] of playouts.batch(moves, effort / BATCHES).entries()) {
      at(shortlist, index).worths.push(worth);
    }
    shortlist = ranked(shortlist, prior).slice(
      0,
      WIDTH[Math.floor((WIDTH.length * playouts.work) / effort)],
    );
  }
  return at(shortlist, 0).move;
}

/** The move of `hard`. */
export function searchMove(view: SeatView, effort: number = FULL_EFFORT): Move {
  const candidates = candidatesOf(view);
  if (candidates.length === 1) return at(candidates, 0);
  const playouts = new Playouts(view, randomFor(view), effort);
  return bestOf(candidates, { rate: raterFor(view), prior: HEURISTIC_PRIOR, playouts }, effort);
}
