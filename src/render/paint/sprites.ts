import { type Canvas, type CanvasRenderingContext2D, createCanvas } from 'canvas';
import { LRUCache } from 'lru-cache';

export type Pen = CanvasRenderingContext2D;

export const SPRITE_BUDGET_BYTES = 16 * 2 ** 20;
/** What a canvas and its context cost besides their pixels. */
const OVERHEAD_BYTES = 4096;

const sprites = new LRUCache<string, Canvas>({
  maxSize: SPRITE_BUDGET_BYTES,
  sizeCalculation: ({ width, height }) => 4 * width * height + OVERHEAD_BYTES,
  // Frees the pixels now; the garbage collector would take its time.
  dispose: (canvas) => {
    canvas.width = 0;
  },
});

export const spriteBytes = (): number => sprites.calculatedSize;

/** A small picture that is painted once and kept. Use it at once, as it may be dropped later. */
export function sprite(key: string, make: () => Canvas): Canvas {
  const kept = sprites.get(key);
  if (kept) return kept;
  const made = make();
  sprites.set(key, made);
  return made;
}

/** A canvas, painted about its centre. */
export function centred(width: number, height: number, paint: (pen: Pen) => void): Canvas {
  const canvas = createCanvas(Math.ceil(width), Math.ceil(height));
  const pen = canvas.getContext('2d');
  pen.translate(canvas.width / 2, canvas.height / 2);
  paint(pen);
  return canvas;
}

/** Puts a sprite's centre at a point, on whole pixels: that is a plain copy, and stays sharp. */
export function stamp(pen: Pen, image: Canvas, x: number, y: number): void {
  pen.drawImage(image, Math.round(x - image.width / 2), Math.round(y - image.height / 2));
}
