import { at } from '../../../base/list.ts';
import {
  type Deal,
  type Ends,
  endsAfter,
  fitting,
  handOf,
  laysOf,
  seatAfter,
  sizeOf,
  type Tiles,
  type Turn,
  unplayedIn,
  without,
} from './line.ts';

/** A position as the player knows it: the table, and every deal that fits what they have seen. */
export interface Knowledge {
  readonly ends: Ends;
  readonly turn: number;
  /** Never empty. The player's own hand is the same in all. */
  readonly deals: readonly Deal[];
}

function subsets(tiles: Tiles, size: number): Tiles[] {
  if (size === 0) return [0];
  if (sizeOf(tiles) < size) return [];
  const first = tiles & -tiles;
  const rest = tiles ^ first;
  return [...subsets(rest, size - 1).map((others) => others | first), ...subsets(rest, size)];
}

/**
 * Every deal that the player cannot tell from this one. Of the other hands it uses only their
 * sizes and their tiles taken together. `lacking` has, by seat, the tiles that its passes rule out.
 */
export function dealsLike(deal: Deal, lacking: readonly Tiles[]): Deal[] {
  const [own] = deal;
  const unseen = unplayedIn(deal) & ~own;
  const hands = (seat: number, from: Tiles): Tiles[] =>
    subsets(from & ~at(lacking, seat), sizeOf(handOf(deal, seat)));
  const deals: Deal[] = [];
  for (const next of hands(1, unseen)) {
    for (const partner of hands(2, unseen & ~next)) {
      const last = unseen & ~next & ~partner;
      if ((last & at(lacking, 3)) === 0) deals.push([own, next, partner, last]);
    }
  }
  return deals;
}

/** The tiles that a seat holds in some deal. */
export const mayHold = ({ deals }: Knowledge, seat: number): Tiles =>
  deals.reduce((tiles, deal) => tiles | handOf(deal, seat), 0);

/** All that the seat to move could do in some deal. */
export function turnsOf(known: Knowledge): Turn[] {
  const { ends, turn, deals } = known;
  const lays = laysOf(mayHold(known, turn), ends);
  const fit = fitting(ends);
  return deals.some((deal) => (handOf(deal, turn) & fit) === 0) ? [...lays, null] : lays;
}

/** What the player knows once they have seen this turn, which must be one of `turnsOf`. */
export function after({ ends, turn, deals }: Knowledge, made: Turn): Knowledge {
  const fit = fitting(ends);
  return {
    ends: endsAfter(ends, made),
    turn: seatAfter(turn),
    deals: made
      ? deals.filter((deal) => handOf(deal, turn) & made.tile).map((it) => without(it, made.tile))
      : deals.filter((deal) => (handOf(deal, turn) & fit) === 0),
  };
}

/** The seat that has gone out, or a block. Every tile is dealt, so all the deals agree on it. */
export function endingOf({ ends, deals }: Knowledge): number | 'blocked' | undefined {
  const deal = at(deals, 0);
  const out = deal.indexOf(0);
  if (out >= 0) return out;
  return (unplayedIn(deal) & fitting(ends)) === 0 ? 'blocked' : undefined;
}
