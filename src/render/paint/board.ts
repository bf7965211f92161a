import type { BoardLayout, Chip, TileSpot } from '../layout/board.ts';
import { WIDTH } from '../layout/frame.ts';
import { inset, type Point, type Rect } from '../layout/geometry.ts';
import { disc, line, paintVerdicts, panel } from './shapes.ts';
import { type Context2D, centred, type Sprite, sprite, stamp } from './sprites.ts';
import { write } from './text.ts';
import { COLOUR, FELT_RADIUS } from './theme.ts';
import { paintHalo, paintTile } from './tile.ts';

/** Smaller labels would be specks; the legend shows them. */
const SMALLEST_LABEL = 9;
/** As shares of a chip's radius, by the label's length. */
const LABEL_SIZES = [1.45, 1.15];
const LONG_LABEL_SIZE = 1;
const VERDICT_RADIUS = 17;

export function paintFelt(ctx: Context2D, felt: Rect): void {
  panel(ctx, felt, FELT_RADIUS, COLOUR.felt);
}

/** A disc on a larger or lower one. Copying it costs less than filling two circles. */
const chipBody = (radius: number, closed: boolean): Sprite =>
  sprite(`chip ${radius} ${closed}`, () =>
    centred(2 * radius + 2, 2 * Math.ceil(1.1 * radius) + 2, (ctx) => {
      const below = { x: 0, y: closed ? 0 : radius / 10 };
      disc(ctx, below, radius, closed ? COLOUR.feltLight : COLOUR.goldShade);
      disc(ctx, { x: 0, y: 0 }, radius - (closed ? 2 : 0), closed ? COLOUR.feltShade : COLOUR.gold);
    }),
  );

/** Where a chip's verdicts cover neither its label nor its tile: at the corner towards the middle. */
function cornerOf({ x, y, radius }: Chip, count: number): Point {
  const aside = 0.9 * radius + (count - 1) * VERDICT_RADIUS;
  return { x: x + (x < WIDTH / 2 ? aside : -aside), y: y + 0.85 * radius };
}

/** An open end is a gold disc; a closed one is hollow and smaller. */
export function paintChip(ctx: Context2D, chip: Chip): void {
  const radius = chip.closed ? Math.round(chip.radius * 0.8) : chip.radius;
  const size = Math.round(radius * (LABEL_SIZES[chip.label.length - 1] ?? LONG_LABEL_SIZE));
  stamp(ctx, chipBody(radius, chip.closed), chip.x, chip.y);
  const colour = chip.closed ? COLOUR.muted : COLOUR.ink;
  if (size >= SMALLEST_LABEL)
    write(ctx, chip.label, chip, { size, colour, width: 2 * radius, align: 'centre' });
  if (chip.verdicts)
    paintVerdicts(ctx, chip.verdicts, cornerOf(chip, chip.verdicts.length), VERDICT_RADIUS);
}

/** What an end adds to the sum: a tag on its chip, in the sum's colour, or faint for nothing. */
function paintCount(ctx: Context2D, { tag }: Chip): void {
  if (!tag) return;
  const { counts } = tag;
  const [text, width] = [`=${counts}`, counts > 9 ? 54 : 40];
  const plate = sprite(`tag ${width}`, () =>
    centred(width, 28, (inner) =>
      panel(inner, { x: -width / 2, y: -14, width, height: 28 }, 9, COLOUR.frame),
    ),
  );
  stamp(ctx, plate, tag.x, tag.y);
  write(ctx, text, tag, { size: 26, colour: counts ? COLOUR.sum : COLOUR.muted, align: 'centre' });
}

/** The last tile goes on top, in its halo. */
export function paintTiles(
  ctx: Context2D,
  tiles: Iterable<TileSpot>,
  last: TileSpot | undefined,
  set: number,
): void {
  for (const tile of tiles) if (tile !== last) paintTile(ctx, tile, set);
  if (!last) return;
  paintHalo(ctx, last, COLOUR.sky);
  paintTile(ctx, last, set);
}

export function paintBoard(ctx: Context2D, layout: BoardLayout, set: number): void {
  const { tiles, threads, chips, legend } = layout;
  if (legend) panel(ctx, inset(legend.area, 2), FELT_RADIUS - 2, COLOUR.feltShade);
  for (const thread of threads) line(ctx, thread, 2, COLOUR.ivoryEdge);
  paintTiles(ctx, tiles, tiles.at(-1), set);
  for (const chip of [...chips, ...(legend?.chips ?? [])]) paintChip(ctx, chip);
  for (const chip of chips) paintCount(ctx, chip);
}
