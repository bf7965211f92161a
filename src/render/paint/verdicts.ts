import type { Point } from '../layout/geometry.ts';
import { disc, line } from './shapes.ts';
import type { Context2D } from './sprites.ts';
import { COLOUR } from './theme.ts';

type Stroke = readonly (readonly [x: number, y: number])[];

// biome-ignore format: a stroke to a line
const TICK: readonly Stroke[] = [[[-0.45, 0.05], [-0.12, 0.38], [0.45, -0.32]]];
// biome-ignore format: a stroke to a line
const CROSS: readonly Stroke[] = [[[-0.35, -0.35], [0.35, 0.35]], [[-0.35, 0.35], [0.35, -0.35]]];

/** A tick for each true and a cross for each false, in a row about a point. */
export function paintVerdicts(
  ctx: Context2D,
  verdicts: readonly boolean[],
  { x, y }: Point,
  radius: number,
): void {
  for (const [index, isGood] of verdicts.entries()) {
    const centre = { x: x + (2 * index + 1 - verdicts.length) * radius, y };
    disc(ctx, centre, radius + 2, COLOUR.frame);
    disc(ctx, centre, radius, isGood ? COLOUR.sum : COLOUR.coral);
    for (const stroke of isGood ? TICK : CROSS) {
      const points = stroke.map(([dx, dy]) => ({ x: centre.x + dx * radius, y: y + dy * radius }));
      line(ctx, points, radius / 4, COLOUR.ink);
    }
  }
}
