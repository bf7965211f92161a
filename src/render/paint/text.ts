import { channel } from 'node:diagnostics_channel';
import { createCanvas } from 'canvas';
import { LRUCache } from 'lru-cache';
import { centreOf, type Point, type Rect } from '../layout/geometry.ts';
import { fontOf } from './fonts.ts';
import { cutsOf, legible } from './legible.ts';
import { type Context2D, centred, type Sprite, sprite, stamp } from './sprites.ts';
import { DRAWING, mayAfford, runsIn } from './text-budget.ts';

// Drawing a word costs as much as stamping thirty tiles, so words are sprites too.

export interface Style {
  readonly size: number;
  readonly colour: string;
  /** Longer text is set smaller, and then cut short. */
  readonly width?: number;
  readonly align?: 'left' | 'centre' | 'right';
}

/** Publishes `{ text, fitted }` when text is cut short. The test of every label's fit subscribes. */
export const textCuts = channel('dominoes:text-cut');

const SMALLEST_SCALE = 0.8;
const LINE_HEIGHT = 1.5;
/** From the middle of a capital down to the baseline. */
const BASELINE = 0.355;
const RIGHT_TO_LEFT =
  /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}][\P{L}\p{Script=Arabic}\p{Script=Hebrew}\u0640]*$/u;

const ruler = createCanvas(1, 1).getContext('2d');
// This release of node-canvas reports the ink's extent as `width`, which leaves out side bearings
// and spaces. From a right-hand anchor, the distance to the left edge is the full advance.
ruler.textAlign = 'right';

const advances = new LRUCache<string, number>({ max: 2000 });

/** Zero if the text budget is spent. The picture is then painted again. */
export function measure(text: string, size: number): number {
  const key = `${size} ${text}`;
  // node-canvas crashes the process when it measures or draws an empty string.
  if (text && !advances.has(key) && mayAfford(runsIn(text))) {
    ruler.font = fontOf(size);
    advances.set(key, ruler.measureText(text).actualBoundingBoxLeft);
  }
  return advances.get(key) ?? 0;
}

function fit(text: string, size: number, width: number): { text: string; size: number } {
  const scale = Math.min(1, width / measure(text, size));
  const smaller = Math.floor(size * Math.max(scale, SMALLEST_SCALE));
  if (!text || measure(text, smaller) <= width) return { text, size: smaller };
  const cuts = cutsOf(text);
  // A binary search for the longest cut that fits.
  let [kept, tooMany] = [0, cuts.length];
  while (tooMany - kept > 1) {
    const count = (kept + tooMany) >> 1;
    if (measure(cuts.keeping(count), smaller) <= width) kept = count;
    else tooMany = count;
  }
  return { text: cuts.keeping(kept), size: smaller };
}

/** Null if the text budget is spent. */
function lettering(
  words: string,
  { size: wanted, colour, width = Infinity }: Style,
): Sprite | null {
  return sprite(`text ${wanted} ${colour} ${Math.floor(width)} ${words}`, () => {
    const whole = legible(words);
    const { text, size } = fit(whole, wanted, Math.floor(width) - 2);
    const advance = measure(text, size);
    if (!mayAfford(DRAWING * runsIn(text))) return null;
    if (text !== whole) textCuts.publish({ text: whole, fitted: text });
    return centred(advance + 2, wanted * LINE_HEIGHT, (ctx) => {
      ctx.font = fontOf(size);
      ctx.fillStyle = colour;
      ctx.textAlign = 'center';
      ctx.direction = RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr';
      if (text) ctx.fillText(text, 0, size * BASELINE);
    });
  });
}

/** Without a limit on the width nothing is drawn, since such a sprite can take megabytes. */
export function widthOf(text: string, style: Style): number {
  if (!text) return 0;
  if (style.width === undefined) return Math.ceil(measure(legible(text), style.size) + 2);
  return lettering(text, style)?.width ?? 0;
}

/** Whether the text can be written in `style.width` without being cut short. */
export const fits = (text: string, { width = Infinity, ...style }: Style): boolean =>
  widthOf(text, style) * SMALLEST_SCALE <= width - 2;

/** Writes one line, centred on `y`, and returns its width. */
export function write(ctx: Context2D, text: string, { x, y }: Point, style: Style): number {
  const image = text && lettering(text, style);
  if (!image) return 0;
  const shift = { left: 0.5, centre: 0, right: -0.5 }[style.align ?? 'left'];
  stamp(ctx, image, x + shift * image.width, y);
  return image.width;
}

/** Breaks at a middle dot if there is one, or else at the space nearest the middle. */
function halve(text: string): string[] {
  const breaks = [...text.matchAll(text.includes(' · ') ? / · /g : / /g)];
  const offCentre = ({ index }: RegExpExecArray): number => Math.abs(index - text.length / 2);
  const [best] = breaks.sort((a, b) => offCentre(a) - offCentre(b));
  return best ? [text.slice(0, best.index), text.slice(best.index + best[0].length)] : [text];
}

/** Centres text in an area, on two lines if it is too wide for one. */
export function writeWithin(ctx: Context2D, text: string, area: Rect, style: Style): void {
  const lines = measure(legible(text), style.size) > area.width ? halve(text) : [text];
  const size = Math.min(style.size, Math.floor(area.height / lines.length / 1.15));
  const { x, y } = centreOf(area);
  for (const [index, line] of lines.entries()) {
    const down = (index - (lines.length - 1) / 2) * size * 1.15;
    write(ctx, line, { x, y: y + down }, { ...style, size, width: area.width, align: 'centre' });
  }
}
