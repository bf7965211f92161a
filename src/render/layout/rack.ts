import { halves, type Tile } from '../../engine/index.ts';
import type { TileSpot } from './board.ts';
import { type Point, SOUTH } from './geometry.ts';

/** From one standing tile to the next, in half-tiles. */
const PITCH = { across: 1.16, down: 2.26 };

/** How a hand's tiles stand in rows. */
export interface Rack {
  readonly size: number;
  readonly perRow: number;
  readonly height: number;
}

interface RackRoom {
  readonly width: number;
  readonly tallest: number;
  readonly largest: number;
  /** Another row is begun only when the tiles would be smaller than this. */
  readonly comfortable: number;
}

export function rackFor(count: number, room: RackRoom): Rack {
  const inRows = (rows: number): Rack => {
    const perRow = Math.max(1, Math.ceil(count / rows));
    const fit = Math.min(room.width / perRow / PITCH.across, room.tallest / rows / PITCH.down);
    const size = Math.min(room.largest, Math.floor(fit));
    return { size, perRow, height: Math.ceil(rows * size * PITCH.down) };
  };
  let rows = 1;
  while (inRows(rows).size < room.comfortable && inRows(rows + 1).size > inRows(rows).size) rows++;
  return inRows(rows);
}

/** Stands tiles in a rack whose top edge has its middle at `top`. Each row is centred. */
export function stand(tiles: readonly Tile[], { size, perRow }: Rack, top: Point): TileSpot[] {
  return tiles.map((tile, index) => {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, tiles.length - row * perRow);
    return {
      x: top.x + ((index % perRow) - (inRow - 1) / 2) * Math.floor(size * PITCH.across),
      y: top.y + (row + 0.5) * size * PITCH.down,
      heading: SOUTH,
      faces: halves(tile),
      size,
    };
  });
}
