import { range } from '../../base/list.ts';
import type { Point, Rect } from '../layout/geometry.ts';
import type { Context2D } from './sprites.ts';
import { COLOUR } from './theme.ts';

export function panel(
  ctx: Context2D,
  { x, y, width, height }: Rect,
  radius: number,
  colour: string,
): void {
  ctx.fillStyle = colour;
  ctx.beginPath();
  ctx.roundRect(x, y, width, height, radius);
  ctx.fill();
}

export function disc(ctx: Context2D, { x, y }: Point, radius: number, colour: string): void {
  ctx.fillStyle = colour;
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.fill();
}

function trace(ctx: Context2D, points: readonly Point[]): void {
  ctx.beginPath();
  for (const { x, y } of points) ctx.lineTo(x, y);
}

export function fill(ctx: Context2D, points: readonly Point[], colour: string): void {
  ctx.fillStyle = colour;
  trace(ctx, points);
  ctx.fill();
}

export function line(
  ctx: Context2D,
  points: readonly Point[],
  width: number,
  colour: string,
): void {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.lineCap = 'round';
  ctx.lineJoin = 'round';
  trace(ctx, points);
  ctx.stroke();
}

export type Outline = readonly (readonly [x: number, y: number])[];

const star = (points: number, waist: number): Outline =>
  range(2 * points).map((index) => {
    const [angle, radius] = [(index * Math.PI) / points, index % 2 ? waist : 1];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });

const box = (left: number, top: number, right: number, bottom: number): Outline => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** Outlines from -1 to 1. One inside another is a hole. */
// biome-ignore format: an outline to a line
const ICONS = {
  star: [star(5, 0.5)],
  spark: [star(4, 0.36)],
  arrow: [[[-0.7, -0.9], [0.9, 0], [-0.7, 0.9]]],
  onward: [[[-1.2, -0.16], [0.3, -0.16], [0.3, -0.55], [1.2, 0], [0.3, 0.55], [0.3, 0.16], [-1.2, 0.16]]],
  penalty: [star(8, 0.92), box(-0.6, -0.18, 0.6, 0.18)],
  padlock: [
    [[-0.8, -0.2], [-0.58, -0.2], [-0.58, -0.7], [-0.28, -1.05], [0.28, -1.05], [0.58, -0.7], [0.58, -0.2], [0.8, -0.2], [0.8, 0.95], [-0.8, 0.95]],
    box(-0.28, -0.72, 0.28, -0.2), box(-0.12, 0.15, 0.12, 0.62),
  ],
  streamer: [box(-1, -0.35, 1, 0.35)],
  crown: [[[-1, -0.55], [-0.45, 0], [0, -0.85], [0.45, 0], [1, -0.55], [0.78, 0.75], [-0.78, 0.75]]],
  robot: [
    [[-0.7, -0.55], [-0.1, -0.55], [-0.1, -0.75], [-0.25, -1.1], [0.25, -1.1], [0.1, -0.75], [0.1, -0.55], [0.7, -0.55], [0.95, -0.3], [0.95, 0.7], [0.7, 0.95], [-0.7, 0.95], [-0.95, 0.7], [-0.95, -0.3]],
    box(-0.58, -0.2, -0.2, 0.2), box(0.2, -0.2, 0.58, 0.2), box(-0.42, 0.47, 0.42, 0.65),
  ],
  locomotive: [
    [[-1, -0.8], [-0.1, -0.8], [-0.1, -0.2], [0.35, -0.2], [0.28, -0.75], [0.77, -0.75], [0.7, -0.2], [0.9, -0.2], [1.05, 0.45], [-1, 0.45]],
    box(-0.75, -0.55, -0.35, -0.15), box(-0.8, 0.55, -0.25, 0.85), box(0.2, 0.55, 0.75, 0.85),
  ],
} satisfies Record<string, readonly Outline[]>;

type Icon = keyof typeof ICONS;

/** `turn` is in eighths, clockwise. */
export function icon(
  ctx: Context2D,
  name: Icon,
  at: Point,
  radius: number,
  colour: string,
  turn = 0,
): void {
  ctx.save();
  ctx.translate(at.x, at.y);
  ctx.rotate((turn * Math.PI) / 4);
  ctx.beginPath();
  for (const outline of ICONS[name]) {
    for (const [index, [x, y]] of outline.entries()) {
      if (index === 0) ctx.moveTo(x * radius, y * radius);
      else ctx.lineTo(x * radius, y * radius);
    }
    ctx.closePath();
  }
  ctx.fillStyle = colour;
  ctx.fill('evenodd');
  ctx.restore();
}

// biome-ignore format: a stroke to a line
const TICK: readonly Outline[] = [[[-0.45, 0.05], [-0.12, 0.38], [0.45, -0.32]]];
// biome-ignore format: a stroke to a line
const CROSS: readonly Outline[] = [[[-0.35, -0.35], [0.35, 0.35]], [[-0.35, 0.35], [0.35, -0.35]]];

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
