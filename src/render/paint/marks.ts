import { halves } from '../../engine/tile.ts';
import { centreOf, EAST, type Point, type Rect } from '../layout/geometry.ts';
import type { MarkScene } from '../scene.ts';
import { paintChip } from './board.ts';
import { icon, panel } from './shapes.ts';
import type { Context2D } from './sprites.ts';
import { write } from './text.ts';
import { COLOUR, FELT_RADIUS } from './theme.ts';
import { paintTile } from './tile.ts';
import { paintVerdicts } from './verdicts.ts';

export const KEY_HEIGHT = 72;
const GAP = 6;
const TILE_SIZE = 52;

function paintMove(
  ctx: Context2D,
  { isGood, tile, label }: MarkScene,
  card: Rect,
  set: number,
): void {
  const centre = centreOf(card);
  const beside = (x: number): Point => ({ ...centre, x: centre.x + x });
  panel(ctx, card, FELT_RADIUS, COLOUR.card);
  paintVerdicts(ctx, [isGood], beside(-125), 24);
  if (!tile) {
    write(ctx, label, beside(-85), { size: 32, colour: COLOUR.text, width: 250 });
    return;
  }
  paintTile(ctx, { ...beside(-30), heading: EAST, faces: halves(tile), size: TILE_SIZE }, set);
  if (!label) return;
  icon(ctx, 'onward', beside(56), 18, COLOUR.muted);
  paintChip(ctx, { ...beside(118), radius: 28, label, closed: false });
}

/** The marked moves side by side, each as its tile and a copy of its end's chip. */
export function paintKey(
  ctx: Context2D,
  marks: readonly MarkScene[],
  area: Rect,
  set: number,
): void {
  const width = (area.width + GAP) / marks.length - GAP;
  for (const [index, mark] of marks.entries())
    paintMove(ctx, mark, { ...area, x: area.x + index * (width + GAP), width }, set);
}
