import { createHash } from 'node:crypto';
import { at, range } from '../../../base/list.ts';
import {
  type Deal,
  EACH_TILE,
  type Ends,
  endsAfter,
  fitting,
  handOf,
  laysOf,
  seatAfter,
  sizeOf,
  type Tiles,
  type Turn,
  tileSet,
  unplayedIn,
  without,
  YOU,
} from './line.ts';

const HAND = 7;
export const LEAD = tileSet(['6-6']);

/** A round that was played up to a turn of the player's. */
export interface Played {
  readonly dealt: Deal;
  /** All that followed the lead of 6-6. */
  readonly turns: readonly Turn[];
  readonly hands: Deal;
  readonly ends: Ends;
  /** By seat, the tiles that its passes rule out. */
  readonly lacking: readonly Tiles[];
}

/** Gives up to 64 whole numbers, each under its bound. A round needs at most 55. */
function diceOf(seed: string): (bound: number) => number {
  const bytes = createHash('sha512').update(seed).digest();
  let used = 0;
  return (bound) => bytes.readUInt8(used++) % bound;
}

function dealWith(below: (bound: number) => number): Deal {
  const pile = [...EACH_TILE];
  const hand = (): Tiles =>
    range(HAND).reduce((tiles) => tiles | at(pile.splice(below(pile.length), 1), 0), 0);
  return [hand(), hand(), hand(), hand()];
}

/** Plays a round at random until it is the player's turn with so many tiles, unless it ends first. */
export function playUntil(seed: string, tiles: number): Played | null {
  const below = diceOf(seed);
  const dealt = dealWith(below);
  const turns: Turn[] = [];
  const lacking = [0, 0, 0, 0];
  let hands = without(dealt, LEAD);
  let ends: Ends = [6, 6];
  let seat = seatAfter(dealt.findIndex((hand) => hand & LEAD));
  while (!hands.includes(0) && unplayedIn(hands) & fitting(ends)) {
    if (seat === YOU && sizeOf(hands[YOU]) === tiles) return { dealt, turns, hands, ends, lacking };
    const lays = laysOf(handOf(hands, seat), ends);
    const turn = lays.length > 0 ? at(lays, below(lays.length)) : null;
    if (turn) hands = without(hands, turn.tile);
    else lacking[seat] = at(lacking, seat) | fitting(ends);
    turns.push(turn);
    ends = endsAfter(ends, turn);
    seat = seatAfter(seat);
  }
  return null;
}
