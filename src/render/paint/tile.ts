import { at } from '../../base/list.ts';
import type { TileSpot } from '../layout/board.ts';
import { boxAt, type Heading, type Point, type Pose, SOUTH, shift } from '../layout/geometry.ts';
import { disc, line, panel } from './shapes.ts';
import { type Context2D, centred, type Sprite, sprite, stamp } from './sprites.ts';
import { write } from './text.ts';
import { COLOUR, NUMBER_COLOURS } from './theme.ts';

// A tile is a body and two faces, so a few dozen sprites serve a whole set.

/** Sets above this show numerals, as more pips cannot be counted at a glance. */
const MOST_PIPS = 9;
/** Below this, pips run together. */
const SMALLEST_WITH_PIPS = 22;

/** Which cells of a three-by-three grid hold a pip, row by row along the tile. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '012678', '0124678', '01235678', '012345678'];

const ORIGIN = { x: 0, y: 0 };

function slab(
  ctx: Context2D,
  size: number,
  heading: Heading,
  drop: number,
  grow: number,
  colour: string,
): void {
  const [length, breadth] = [2 * size + 2 * grow, size + 2 * grow];
  ctx.save();
  ctx.translate(0, drop);
  ctx.rotate((heading * Math.PI) / 4);
  const area = { x: -length / 2, y: -breadth / 2, width: length, height: breadth };
  panel(ctx, area, size * 0.18 + grow, colour);
  ctx.restore();
}

function tileSprite(
  { size, heading }: TileSpot,
  rim: number,
  paint: (ctx: Context2D) => void,
): Sprite {
  const { reachX, reachY } = boxAt({ ...ORIGIN, heading }, 2 * (size + rim), size + 2 * rim);
  return centred(2 * reachX + 2, 2 * reachY + 2, paint);
}

function body(spot: TileSpot, dim: boolean): Sprite {
  const { size, heading } = spot;
  const [top, edge] = dim
    ? [COLOUR.ivoryDim, COLOUR.ivoryDimEdge]
    : [COLOUR.ivory, COLOUR.ivoryEdge];
  return sprite(`body ${size} ${heading % 4} ${dim}`, () =>
    tileSprite(spot, 2, (ctx) => {
      const seam = Math.max(0.6, size / 28);
      slab(ctx, size, heading, 0.7 * seam, -seam, edge);
      slab(ctx, size, heading, -0.7 * seam, -seam, top);
      const middle = { x: 0, y: -seam, heading };
      const bar = [shift(middle, 0, -0.36 * size), shift(middle, 0, 0.36 * size)];
      line(ctx, bar, Math.max(1.5, size / 15), dim ? edge : COLOUR.bar);
    }),
  );
}

/** The centres of a half-tile's pips. */
export function pipsAt(number: number, size: number, half: Pose): Point[] {
  const spacing = size * (number > 5 ? 0.24 : 0.225);
  return [...at(PIPS, number)]
    .map(Number)
    .map((cell) => shift(half, ((cell % 3) - 1) * spacing, (Math.floor(cell / 3) - 1) * spacing));
}

function pips(number: number, { size, heading }: TileSpot): Sprite {
  const half = { ...ORIGIN, heading: heading % 4 };
  return sprite(`pips ${number} ${size} ${half.heading}`, () =>
    centred(size, size, (ctx) => {
      const radius = size * (number === 1 ? 0.14 : number > 5 ? 0.095 : 0.108);
      for (const pip of pipsAt(number, size, half))
        disc(ctx, pip, radius, at(NUMBER_COLOURS, number));
    }),
  );
}

export function paintTile(ctx: Context2D, spot: TileSpot, set: number, dim = false): void {
  const { size } = spot;
  // Side by side, they keep clear of the bar, or 10|10 would read as one number.
  const twoDigits = spot.heading % 4 === SOUTH ? 0.66 : 0.56;
  stamp(ctx, body(spot, dim), spot.x, spot.y);
  for (const [half, number] of spot.faces.entries()) {
    if (number === 0) continue;
    const { x, y } = shift(spot, (half - 0.5) * size * 0.95);
    const raised = y - size / 36;
    if (set <= MOST_PIPS && size >= SMALLEST_WITH_PIPS) stamp(ctx, pips(number, spot), x, raised);
    else {
      const numeral = Math.round(size * (number > 9 ? twoDigits : 0.8));
      const colour = at(NUMBER_COLOURS, number);
      write(ctx, `${number}`, { x, y: raised }, { size: numeral, colour, align: 'centre' });
    }
  }
}

/** A rim of colour, to be painted just before its tile. */
export function paintHalo(ctx: Context2D, spot: TileSpot, colour: string): void {
  const { size, heading } = spot;
  const rim = Math.min(5, Math.max(2.5, size / 9));
  const halo = sprite(`halo ${size} ${heading % 4} ${colour}`, () =>
    tileSprite(spot, rim, (inner) => slab(inner, size, heading, 0, rim, colour)),
  );
  stamp(ctx, halo, spot.x, spot.y);
}
