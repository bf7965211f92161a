import { at, range } from '../../../base/list.ts';
import { halves, hasNumber, highFirst, type Tile, tilesOf } from '../../../engine/index.ts';

// The puzzles' own small form of the partnership game. It is quick enough to search thousands of
// rounds, and no change to the engine or the computers can alter a puzzle that is built on it.

export const SEATS = 4;
/** The seat of whoever solves the puzzle. */
export const YOU = 0;
export const PARTNER = 2;

export const isOurs = (seat: number): boolean => seat === YOU || seat === PARTNER;
export const seatAfter = (seat: number): number => (seat + 1) % SEATS;

/** A set of tiles, one bit for each. */
export type Tiles = number;

/** The four hands, by seat. */
export type Deal = readonly [Tiles, Tiles, Tiles, Tiles];

export type Ends = readonly [number, number];

/** A tile, as a set of one, and the number that it is laid on. */
export interface Lay {
  readonly tile: Tiles;
  readonly on: number;
}

/** Null is a pass. */
export type Turn = Lay | null;

const SET = tilesOf(6);
const HALVES = SET.map(halves);

export const EACH_TILE: readonly Tiles[] = SET.map((_, index) => 1 << index);

export const tileSet = (tiles: readonly Tile[]): Tiles =>
  tiles.reduce((set, tile) => set | (1 << SET.indexOf(tile)), 0);

const SUITS = range(7).map((number) => tileSet(SET.filter((tile) => hasNumber(tile, number))));

const indexOf = (tile: Tiles): number => 31 - Math.clz32(tile);

export const nameOf = (tile: Tiles): Tile => at(SET, indexOf(tile));

function split(tiles: Tiles): Tiles[] {
  const each: Tiles[] = [];
  for (let rest = tiles; rest !== 0; rest &= rest - 1) each.push(rest & -rest);
  return each;
}

export const namesOf = (tiles: Tiles): Tile[] => split(tiles).map(nameOf).sort(highFirst);

export const sizeOf = (tiles: Tiles): number => (tiles === 0 ? 0 : 1 + sizeOf(tiles & (tiles - 1)));

export function pipsIn(tiles: Tiles): number {
  if (tiles === 0) return 0;
  const pair = HALVES[indexOf(tiles & -tiles)] as Ends;
  return pair[0] + pair[1] + pipsIn(tiles & (tiles - 1));
}

export const suitOf = (number: number): Tiles => SUITS[number] as Tiles;

export const fitting = (ends: Ends): Tiles => suitOf(ends[0]) | suitOf(ends[1]);

export const handOf = (deal: Deal, seat: number): Tiles => deal[seat] as Tiles;

export const unplayedIn = (deal: Deal): Tiles => deal[0] | deal[1] | deal[2] | deal[3];

export const without = (deal: Deal, tile: Tiles): Deal => [
  deal[0] & ~tile,
  deal[1] & ~tile,
  deal[2] & ~tile,
  deal[3] & ~tile,
];

/** Every way to lay one of these tiles. Two ends that show the same number count as one. */
export function laysOf(tiles: Tiles, ends: Ends): Lay[] {
  const lays: Lay[] = [];
  for (const tile of split(tiles & fitting(ends))) {
    if (tile & suitOf(ends[0])) lays.push({ tile, on: ends[0] });
    if (tile & suitOf(ends[1]) && ends[1] !== ends[0]) lays.push({ tile, on: ends[1] });
  }
  return lays;
}

export function endsAfter(ends: Ends, turn: Turn): Ends {
  if (!turn) return ends;
  const opened = pipsIn(turn.tile) - turn.on;
  return turn.on === ends[0] ? [opened, ends[1]] : [ends[0], opened];
}

export const ourPips = (deal: Deal): number => pipsIn(deal[0] | deal[2]);
export const theirPips = (deal: Deal): number => pipsIn(deal[1] | deal[3]);
