import type { Context2D, Point, Style } from '../../../render/index.ts';
import { COLOUR, disc, nameOf, write } from '../../../render/index.ts';
import type { EntrantNames } from './scenes.ts';

const MEDALS = [COLOUR.gold, COLOUR.silver, COLOUR.bronze];
const PAIR_SCALE = 0.82;

/** A pair's names go one above the other, a little smaller. */
export function paintEntrant(ctx: Context2D, names: EntrantNames, at: Point, style: Style): void {
  const size = names.length > 1 ? Math.round(style.size * PAIR_SCALE) : style.size;
  for (const [index, one] of names.entries()) {
    const down = (index - (names.length - 1) / 2) * size * 1.1;
    write(ctx, nameOf(one), { x: at.x, y: at.y + down }, { ...style, size });
  }
}

export function paintRank(ctx: Context2D, rank: number, at: Point, hasMedals: boolean): void {
  const medal = hasMedals ? MEDALS[rank - 1] : undefined;
  if (medal) disc(ctx, at, 21, medal);
  write(ctx, `${rank}`, at, {
    size: 27,
    colour: medal ? COLOUR.ink : COLOUR.muted,
    align: 'centre',
  });
}
