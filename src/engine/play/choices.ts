import { at } from '../../base/list.ts';
import { lay, playAt } from '../board.ts';
import { isPlay, type Play, sameMove } from '../move.ts';
import { matchingOf } from '../parts/matching.ts';
import type { Count } from '../round.ts';
import { otherHalf, type Tile } from '../tile.ts';
import type { PublicView, SeatView, ShownEnd } from '../view.ts';
import { countEnds } from './count.ts';
import { endsOpenTo } from './legal.ts';

/** One way to play a tile, with what it would score. */
export interface Choice extends Count {
  readonly move: Play;
  /** Null for the lead. */
  readonly end: ShownEnd | null;
  /** The number left open, if the tile fits either way round. */
  readonly leaves?: number;
}

/** Every legal way to play a tile. */
export function waysToPlay(view: SeatView, tile: Tile): Choice[] {
  const held = view.held.with(view.seat, at(view.held, view.seat) - 1);
  const plays = view.moves.filter(isPlay).filter((move) => move.tile === tile);
  const ends = view.ends.flatMap((end) => {
    const joints = matchingOf(view.rules).joints(tile, end, view.board);
    return joints.map((joint) => {
      const move = playAt(view.board, end, tile, joint);
      if (joints.length === 1) return { move, end };
      // A tile that fits either way round is two choices, told apart by the number left open.
      const leaves = otherHalf(tile, joint);
      return { move, end: { ...end, label: `${end.label}→${leaves}` }, leaves };
    });
  });
  return plays.map((move) => ({
    end: null,
    ...ends.find((way) => sameMove(way.move, move)),
    move,
    ...countEnds(view.rules, view, lay(view.board, move), held),
  }));
}

/** One of each group of ways that lead to the same game: the one at the oldest end. */
export const distinct = (ways: readonly Choice[]): Choice[] =>
  ways.filter(
    (way, index) => ways.findIndex((other) => other.end?.label === way.end?.label) === index,
  );

/** The numbers that a tile must show for the seat to move to lay it, wild tiles aside. */
export function numbersNeeded(view: PublicView): number[] {
  const { rules } = view;
  const needed = endsOpenTo(rules, view, view.ends, view.turn).map(matchingOf(rules).needs);
  return [...new Set(needed)].filter((number) => number <= rules.set);
}
