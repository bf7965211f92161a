import { Canvas, type CanvasRenderingContext2D, createCanvas, Image } from 'canvas';
import { LRUCache } from 'lru-cache';

export type Context2D = CanvasRenderingContext2D;

/** Never a canvas: each one's context takes 128 KB, which the garbage collector does not see. */
export type Sprite = Image;

export const SPRITE_BUDGET_BYTES = 12 * 2 ** 20;
/** Roughly what an image costs besides its pixels. */
const OVERHEAD_BYTES = 2048;

const draft = createCanvas(1, 1);
const NOTHING = draft.toBuffer();

const sprites = new LRUCache<string, Sprite>({
  maxSize: SPRITE_BUDGET_BYTES,
  sizeCalculation: ({ width, height }) => 4 * width * height + OVERHEAD_BYTES,
  // Frees the pixels now, and not at some later collection.
  dispose: (image) => {
    image.src = NOTHING;
  },
});

export const spriteBytes = (): number => sprites.calculatedSize;

/** A small picture that is painted once and kept. Use it at once, as it may be dropped later. */
export function sprite<Made extends Sprite | null>(key: string, make: () => Made): Sprite | Made {
  const kept = sprites.get(key);
  if (kept) return kept;
  const made = make();
  if (made) sprites.set(key, made);
  return made;
}

/** Paints a sprite about its centre. */
export function centred(width: number, height: number, paint: (ctx: Context2D) => void): Sprite {
  draft.width = Math.ceil(width);
  draft.height = Math.ceil(height);
  const ctx = draft.getContext('2d');
  ctx.translate(draft.width / 2, draft.height / 2);
  paint(ctx);
  const image = new Image();
  image.src = draft.toBuffer('image/png', { compressionLevel: 1, filters: Canvas.PNG_FILTER_NONE });
  return image;
}

/** Puts a sprite's centre at a point, on whole pixels: that is a plain copy, and stays sharp. */
export function stamp(ctx: Context2D, image: Sprite, x: number, y: number): void {
  ctx.drawImage(image, Math.round(x - image.width / 2), Math.round(y - image.height / 2));
}
