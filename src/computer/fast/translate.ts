import { at, range } from '../../base/list.ts';
import type { Move, PublicView } from '../../engine/index.ts';
import {
  centreOf,
  halves,
  hasNumber,
  isDouble,
  matchingOf,
  otherHalf,
} from '../../engine/index.ts';
import { scoresAtDeal } from '../search/evaluator.ts';
import { PACKED_DRAW, PACKED_PASS, type PackedMove, packPlay, packTile } from './packed-move.ts';
import { Position } from './position.ts';

/** Packs a move that is, or earlier in the view's round was, made from a position. */
export function packMove(
  { board, rules }: PublicView,
  { ends, seats }: Position,
  move: Move,
): PackedMove {
  if (move.kind !== 'play') return move.kind === 'draw' ? PACKED_DRAW : PACKED_PASS;
  const { tile, against } = move;
  if (against === null) return packTile(tile);
  const [high, low] = halves(tile);
  const shared = hasNumber(against, high) ? high : low;
  const [number, joint] = move.touch ?? [shared, shared];
  const needed = matchingOf(rules).needs({ number });
  const train = move.starts ?? board.find((laid) => laid.tile === against)?.train ?? null;
  const fits = (end: number): boolean =>
    ends.at(end).number === needed && ends.at(end).double === isDouble(against);
  const end = train === 'M' ? seats.length : (train ?? range(ends.size).findIndex(fits));
  return packPlay(end, joint, otherHalf(tile, joint));
}

function positionAtDeal(view: PublicView): Position {
  const position = new Position(view.rules, view.held.length);
  const centre = centreOf(view.rules, view.number);
  if (centre) position.ends.startTrains(halves(centre)[0], view.held.length + 1);
  position.turn = view.starter;
  position.leader = view.starter;
  position.ties = view.ties ?? 0;
  position.scores.set(scoresAtDeal(view));
  for (const [seat, held] of view.held.entries()) at(position.seats, seat).held = held;
  for (const { seat, kind } of view.history) {
    if (kind !== 'pass') at(position.seats, seat).held += kind === 'play' ? 1 : -1;
  }
  return position;
}

/** Plays an unfinished round through from the deal, showing each move before it is made. */
export function positionOf(
  view: PublicView,
  watch?: (before: Position, packed: PackedMove, time: number) => void,
): Position {
  const position = positionAtDeal(view);
  for (const [time, action] of view.history.entries()) {
    const packed = packMove(view, position, action);
    watch?.(position, packed, time);
    if (packed === PACKED_DRAW) position.draw();
    else if (packed === PACKED_PASS) position.pass();
    else position.play(packed);
    // A bonus for a pass can depend on a hand, which a position does not hold.
    for (const { seat, points } of (action.kind === 'pass' && action.bonuses) || []) {
      (position.scores[at(position.seats, seat).side] as number) += points;
    }
  }
  return position;
}
