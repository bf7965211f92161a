import { at, range } from '../../base/list.ts';
import { centreOf, type Rect } from '../layout/geometry.ts';
import { disc, fill, icon, type Outline } from './shapes.ts';
import type { Context2D } from './sprites.ts';
import { widthOf, write } from './text.ts';
import { COLOUR, TEAM_COLOURS } from './theme.ts';

const CONFETTI = [COLOUR.gold, COLOUR.coral, COLOUR.sky, COLOUR.ivory, ...TEAM_COLOURS];

/** Steps of these lengths strew points evenly, with no pattern to be seen. */
const STRIDE = { across: 0.754877666, down: 0.569840291 };

/** Thickest at the top, as if falling. */
export function paintConfetti(ctx: Context2D, area: Rect, pieces = 70): void {
  for (const index of range(pieces)) {
    const spot = {
      x: area.x + area.width * ((index * STRIDE.across) % 1),
      y: area.y + area.height * ((index * STRIDE.down) % 1) ** 2,
    };
    const colour = at(CONFETTI, index % CONFETTI.length);
    if (index % 5 === 0) disc(ctx, spot, 4, colour);
    else
      icon(ctx, index % 5 < 3 ? 'streamer' : 'spark', spot, 7 + (index % 4), colour, index * 0.7);
  }
}

// biome-ignore format: an outline to a line
const RIBBON_TAIL: Outline = [[-24, -20], [52, -20], [32, 10], [52, 40], [-24, 40]];

export function paintRibbon(ctx: Context2D, text: string, area: Rect, size = 50): void {
  const style = { size, colour: COLOUR.ink, width: area.width - 190, align: 'centre' } as const;
  const { x, y } = centreOf(area);
  const half = Math.round(widthOf(text, style) / 2) + 36;
  for (const side of [-1, 1]) {
    const tail = RIBBON_TAIL.map(([out, down]) => ({ x: x + side * (half + out), y: y + down }));
    fill(ctx, tail, COLOUR.goldShade);
  }
  ctx.fillStyle = COLOUR.gold;
  ctx.fillRect(x - half, y - 34, 2 * half, 64);
  write(ctx, text, { x, y: y - 3 }, style);
}
