import { at } from '../../base/list.ts';
import { distinct, type Move, sameMove, waysToPlay } from '../../engine/index.ts';
import { candidatesOf } from '../candidates.ts';
import { type Averages, Playouts } from '../fast/playouts.ts';
import { randomFor } from '../random.ts';
import type { Decision } from '../thinker.ts';
import { type Stakes, stakesOf } from './accuracy.ts';
import { advisable } from './hint.ts';
import { type Reason, reasonFor } from './reasons.ts';

/** The best move besides the one made. */
export interface Alternative {
  readonly other: Move;
  /** By how much it seemed better; negative if it seemed worse. */
  readonly worth: number;
  /** For whichever of the two seemed better. */
  readonly reason: Reason | null;
}

/** The candidate that leads to the same game as the move made. */
function asCandidate({ view, move }: Decision): Move {
  if (move.kind !== 'play') return move;
  const ways = waysToPlay(view, move.tile);
  const label = ways.find((way) => sameMove(way.move, move))?.end?.label;
  return distinct(ways).find((way) => way.end?.label === label)?.move ?? move;
}

/** A quick look at the other moves. The best of noisy estimates is biased upwards, so it must be retried. */
export function screen(
  decision: Decision,
  effort: number,
): (Alternative & { readonly stakes: Stakes }) | null {
  const { view } = decision;
  const made = asCandidate(decision);
  const others = candidatesOf(advisable(view)).filter((move) => !sameMove(move, made));
  const playouts = new Playouts(view, randomFor(view, 'screen'), effort);
  const limit = playouts.work + effort;
  const first = playouts.batch([made, ...others], effort / 2);
  const second = playouts.batch([made, ...others], limit - playouts.work);
  const worthOf = (index: number): number => (at(first, index).worth + at(second, index).worth) / 2;
  const [best] = others
    .map((other, index) => ({
      other,
      worth: worthOf(index + 1) - worthOf(0),
    }))
    .sort((a, b) => b.worth - a.worth);
  if (!best) return null;
  const [better, worse] = best.worth > 0 ? [best.other, made] : [made, best.other];
  return { ...best, reason: reasonFor(view, better, [worse]), stakes: stakesOf(first, second) };
}

/** What the other move gains over the one made, on deals that no other attempt has used. */
export function retry(
  { view, move }: Decision,
  other: Move,
  attempt: number,
  effort: number,
): Averages {
  const playouts = new Playouts(view, randomFor(view, `retry ${attempt}`), effort);
  const averages = playouts.batch([move, other], effort);
  const gain = (measure: keyof Averages): number =>
    at(averages, 1)[measure] - at(averages, 0)[measure];
  return { worth: gain('worth'), won: gain('won'), points: gain('points') };
}
