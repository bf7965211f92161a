import type { BoardLayout, TileSpot } from '../layout/board.ts';
import type { Chip } from '../layout/chip.ts';
import { inset, type Rect } from '../layout/geometry.ts';
import { disc, line, panel } from './shapes.ts';
import type { Pen } from './sprites.ts';
import { write } from './text.ts';
import { COLOUR, FELT_RADIUS } from './theme.ts';
import { paintHalo, paintTile } from './tile.ts';

/** Smaller labels would be specks; the strip shows them. */
const SMALLEST_LABEL = 9;

export function paintFelt(pen: Pen, felt: Rect): void {
  panel(pen, felt, FELT_RADIUS, COLOUR.felt);
}

/** An open end is a gold disc; a closed one is hollow and smaller. */
export function paintChip(pen: Pen, chip: Chip): void {
  const radius = chip.closed ? Math.round(chip.radius * 0.8) : chip.radius;
  const size = Math.round(radius * (chip.label.length > 1 ? 1.15 : 1.45));
  if (chip.closed) {
    disc(pen, chip, radius, COLOUR.feltLight);
    disc(pen, chip, radius - 2, COLOUR.feltShade);
  } else {
    disc(pen, { x: chip.x, y: chip.y + radius / 10 }, radius, COLOUR.goldShade);
    disc(pen, chip, radius, COLOUR.gold);
  }
  const colour = chip.closed ? COLOUR.muted : COLOUR.ink;
  if (size < SMALLEST_LABEL) return;
  write(pen, chip.label, chip, { size, colour, width: 2 * radius, align: 'centre' });
}

/** The last tile goes on top, in its halo. */
export function paintTiles(
  pen: Pen,
  tiles: Iterable<TileSpot>,
  last: TileSpot | undefined,
  set: number,
): void {
  for (const tile of tiles) if (tile !== last) paintTile(pen, tile, set);
  if (!last) return;
  paintHalo(pen, last, COLOUR.sky);
  paintTile(pen, last, set);
}

export function paintBoard(pen: Pen, layout: BoardLayout, set: number): void {
  const { tiles, threads, chips, strip } = layout;
  if (strip) panel(pen, inset(strip.area, 2), FELT_RADIUS - 2, COLOUR.feltShade);
  for (const thread of threads) line(pen, thread, 2, COLOUR.ivoryEdge);
  paintTiles(pen, tiles, tiles.at(-1), set);
  for (const chip of [...chips, ...(strip?.chips ?? [])]) paintChip(pen, chip);
}
