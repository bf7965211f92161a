import type { Character } from '../../computer/index.ts';
import type { Point } from '../layout/geometry.ts';
import { disc, fill, icon, line, type Outline, panel } from './shapes.ts';
import { type Context2D, centred, sprite, stamp } from './sprites.ts';
import { COLOUR } from './theme.ts';

// The computers' faces, each drawn in a square from -50 to 50. They differ in outline as well as in
// colour, since the smallest is 13 points wide on a phone.

const SIDE = 100;
const { ink, ivory, gold, goldShade, silver } = COLOUR;

const points = (outline: Outline): Point[] => outline.map(([x, y]) => ({ x, y }));

const box = (
  ctx: Context2D,
  y: number,
  width: number,
  height: number,
  radius: number,
  colour: string,
  x = 0,
): void => panel(ctx, { x: x - width / 2, y: y - height / 2, width, height }, radius, colour);

function arc(
  ctx: Context2D,
  { x, y }: Point,
  radius: number,
  [from, to]: readonly [number, number],
  colour: string,
): void {
  ctx.strokeStyle = colour;
  ctx.lineWidth = 5;
  ctx.lineCap = 'round';
  ctx.beginPath();
  ctx.arc(x, y, radius, from * Math.PI, to * Math.PI);
  ctx.stroke();
}

function eye(ctx: Context2D, x: number, y: number, radius: number, glance = 0): void {
  disc(ctx, { x, y }, radius, ivory);
  disc(ctx, { x: x + glance, y }, radius / 2, ink);
}

function aerial(ctx: Context2D, from: Point, to: Point, colour: string): void {
  line(ctx, [from, to], 5, '#8a9aa3');
  disc(ctx, to, 7, colour);
}

// biome-ignore format: an outline to a line
const ZENITH = {
  head: points([[-45, -16], [45, -16], [41, 26], [17, 49], [-17, 49], [-41, 26]]),
  eye: points([[7, 9], [30, 1], [28, 15], [7, 15]]),
  mouth: points([[-10, 35], [6, 35], [12, 31]]),
};

const SMILE = [0.2, 0.8] as const;
const SIDES = [-1, 1] as const;

const FACES: Record<Character, (ctx: Context2D) => void> = {
  bit(ctx) {
    aerial(ctx, { x: 0, y: -20 }, { x: 12, y: -41 }, COLOUR.coral);
    disc(ctx, { x: 0, y: 10 }, 38, '#7fd66f');
    eye(ctx, -15, 3, 15, 3);
    eye(ctx, 18, 6, 10, -2);
    arc(ctx, { x: 2, y: 20 }, 14, SMILE, ink);
  },
  duo(ctx) {
    for (const side of SIDES) {
      aerial(ctx, { x: 22 * side, y: -20 }, { x: 28 * side, y: -40 }, '#ff8fc0');
    }
    box(ctx, 10, 98, 66, 13, '#ff8fc0');
    box(ctx, 1, 4, 34, 2, '#a33c6b');
    for (const side of SIDES) eye(ctx, 24 * side, 1, 14);
    arc(ctx, { x: 0, y: 12 }, 20, [0.28, 0.72], ink);
  },
  echo(ctx) {
    arc(ctx, { x: 0, y: 0 }, 43, [1, 2], '#8a9aa3');
    for (const side of SIDES) box(ctx, 8, 18, 38, 8, '#1b7fb0', 40 * side);
    box(ctx, 9, 68, 76, 26, '#55c6f5');
    for (const side of SIDES) arc(ctx, { x: 15 * side, y: 2 }, 8, [1.05, 1.95], ink);
    disc(ctx, { x: 0, y: 25 }, 13, ink);
    disc(ctx, { x: 0, y: 25 }, 6, '#55c6f5');
  },
  servo(ctx) {
    for (const x of [-24, 0, 24]) box(ctx, -35, 15, 20, 3, '#c96a14', x);
    box(ctx, 6, 98, 22, 4, '#c96a14');
    box(ctx, 7, 80, 78, 9, '#ffa040');
    for (const side of SIDES) {
      box(ctx, -5, 25, 21, 4, ivory, 18 * side);
      box(ctx, -5, 11, 13, 2, ink, 18 * side);
    }
    box(ctx, 27, 50, 17, 4, ink);
    for (const x of [-15, 0, 15]) box(ctx, 27, 11, 9, 1, ivory, x);
  },
  radar(ctx) {
    for (const radius of [10, 21]) arc(ctx, { x: 0, y: -25 }, radius, [1.22, 1.78], '#a98cff');
    panel(ctx, { x: -42, y: -26, width: 84, height: 74 }, 34, '#a98cff');
    box(ctx, 32, 84, 32, 8, '#a98cff');
    disc(ctx, { x: 0, y: 4 }, 23, ink);
    disc(ctx, { x: 0, y: 4 }, 16, COLOUR.sum);
    disc(ctx, { x: 0, y: 4 }, 7, ink);
    box(ctx, 37, 32, 5, 2, ink);
  },
  zenith(ctx) {
    icon(ctx, 'crown', { x: 0, y: -26 }, 28, gold);
    fill(ctx, ZENITH.head, '#ef5350');
    box(ctx, -15, 90, 7, 2, goldShade);
    box(ctx, 9, 72, 25, 10, ink);
    for (const side of SIDES) {
      const outline = ZENITH.eye.map(({ x, y }) => ({ x: x * side, y }));
      fill(ctx, outline, gold);
    }
    line(ctx, ZENITH.mouth, 5, ink);
  },
  tandem(ctx) {
    const foot = { x: 0, y: -20 };
    line(ctx, [foot, { ...foot, y: -34 }], 5, '#8a9aa3');
    icon(ctx, 'star', { x: 0, y: -37 }, 13, gold);
    box(ctx, 12, 92, 70, 22, '#35c2ab');
    box(ctx, 12, 72, 50, 15, ink);
    for (const side of SIDES) box(ctx, 4, 11, 17, 5, silver, 16 * side);
    arc(ctx, { x: 0, y: 12 }, 15, SMILE, silver);
  },
};

/** `size` is its width and height. */
export function paintFace(ctx: Context2D, character: Character, at: Point, size: number): void {
  const image = sprite(`face ${character} ${size}`, () =>
    centred(size, size, (pen) => {
      pen.scale(size / SIDE, size / SIDE);
      FACES[character](pen);
    }),
  );
  stamp(ctx, image, at.x, at.y);
}
