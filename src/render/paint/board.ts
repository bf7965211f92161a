import type { ShownEnd } from '../../engine/view.ts';
import { type Chip, layBoard, type TileSpot } from '../layout/board.ts';
import { inset, type Rect } from '../layout/geometry.ts';
import type { BoardScene } from '../scene.ts';
import { disc, line, panel } from './shapes.ts';
import type { Pen } from './sprites.ts';
import { write } from './text.ts';
import { COLOUR } from './theme.ts';
import { paintHalo, paintTile } from './tile.ts';

export const FELT_RADIUS = 18;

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

export function paintBoard(
  pen: Pen,
  scene: BoardScene,
  ends: readonly ShownEnd[],
  felt: Rect,
): void {
  if (scene.board.length === 0) return;
  const { tiles, threads, chips, strip } = layBoard(scene, ends, felt);
  if (strip) panel(pen, inset(strip.area, 2), FELT_RADIUS - 2, COLOUR.feltShade);
  for (const thread of threads) line(pen, thread, 2, COLOUR.ivoryEdge);
  paintTiles(pen, tiles, tiles.at(-1), scene.set);
  for (const chip of [...chips, ...(strip?.chips ?? [])]) paintChip(pen, chip);
}
