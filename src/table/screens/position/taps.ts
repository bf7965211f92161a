import type { Move, SeatView, Tile } from '../../../engine/index.ts';
import { distinct, endScoreOf, isPlay, sameMove, waysToPlay } from '../../../engine/index.ts';

// A tap is what one button of a position stands for, as one argument of its id: a tile (`6-4`), a
// tile and an end's label (`6-4@6`), `draw`, `pass`, or a page of the hand (`p0`).

/** What a position shows for the moment: a page of tiles, or the question of where one goes. */
export interface Look {
  readonly page?: number;
  readonly choosing?: Tile;
}

export type Tapped =
  | { readonly kind: 'move'; readonly move: Move }
  /** No move yet: show the same position again with this look. */
  | { readonly kind: 'look'; readonly look: Look }
  | { readonly kind: 'misfit'; readonly tile: Tile };

export const pageTap = (page: number): string => `p${page}`;

export const endTap = (tile: Tile, label = ''): string => `${tile}@${label}`;

/** The tap that makes a legal move. It is equal for moves that lead to the same game. */
export function tapOf(view: SeatView, move: Move): string {
  if (!isPlay(move)) return move.kind;
  const way = waysToPlay(view, move.tile).find((each) => sameMove(each.move, move));
  return endTap(move.tile, way?.end?.label);
}

/** A tap that the position does not offer shows its first page again. */
export function readTap(view: SeatView, tap: string): Tapped {
  const [first = '', label] = tap.split('@');
  const plain = view.moves.find((move) => !isPlay(move) && move.kind === first);
  if (plain) return { kind: 'move', move: plain };
  const tile = view.hand.find((held) => held === first);
  if (!tile) return { kind: 'look', look: { page: Number(/^p(\d+)$/.exec(tap)?.[1] ?? 0) } };
  const ways = distinct(waysToPlay(view, tile));
  if (ways.length === 0) return { kind: 'misfit', tile };
  // Where the last tile goes changes nothing, unless ends score.
  const isSettled = ways.length === 1 || (view.hand.length === 1 && !endScoreOf(view.rules).scores);
  const way = ways.find(({ end }) => end?.label === label) ?? (isSettled ? ways[0] : undefined);
  return way ? { kind: 'move', move: way.move } : { kind: 'look', look: { choosing: tile } };
}
