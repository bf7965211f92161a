import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Canvas, createCanvas } from 'canvas';
import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import { WIDTH } from '../layout/frame.ts';
import { type Strip, stripOf } from './png.ts';
import type { Context2D } from './sprites.ts';
import { withinTextBudget } from './text-budget.ts';
import { COLOUR } from './theme.ts';

/** A picture that is measured but not yet painted. All are equally wide. */
export interface Picture {
  readonly height: number;
  /** Paints it on the frame's colour. */
  paint(ctx: Context2D): void;
}

/** Pictures are opaque, and `png.ts` drops the alpha channel. */
const penOf = (canvas: Canvas): Context2D => canvas.getContext('2d', { alpha: false });

export const blankCanvas = (): Canvas => penOf(createCanvas(WIDTH, 1)).canvas;

/** Replaces all that the canvas showed. */
export function paintOn(canvas: Canvas, { height, paint }: Picture): void {
  if (canvas.height !== height) canvas.height = height;
  const ctx = penOf(canvas);
  ctx.fillStyle = COLOUR.frame;
  ctx.fillRect(0, 0, WIDTH, height);
  paint(ctx);
}

/** Several times what the costliest names take. The limit makes sure that painting ends. */
const MAX_TRIES = 300;

/** False if some text had to wait: the picture must then be painted again in a later event-loop turn. */
export const tryToPaint = (canvas: Canvas, picture: Picture, tries: number): boolean =>
  withinTextBudget(() => paintOn(canvas, picture)) || tries >= MAX_TRIES;

/** Enough for the usual heights of a table's parts, since resizing a canvas allocates it anew. */
const CANVASES = 16;

/**
 * Paints on a few reused canvases, one picture in each turn of the event loop, so that a burst holds
 * up no response.
 */
export class CanvasPool {
  readonly #queue = new PQueue({ concurrency: 1 });
  readonly #byHeight = new LRUCache<number, Canvas>({ max: CANVASES });

  async render(picture: Picture, tries = 1): Promise<Strip> {
    const strip = await this.#queue.add(async () => {
      await nextTurn();
      const canvas = this.#byHeight.get(picture.height) ?? this.#spare();
      this.#byHeight.set(picture.height, canvas);
      return tryToPaint(canvas, picture, tries) ? stripOf(canvas) : null;
    });
    // At the back of the queue, so that costly names delay no other picture for long.
    return strip ?? this.render(picture, tries + 1);
  }

  /** A new canvas, or the least recently used one if the pool is full. */
  #spare(): Canvas {
    return (this.#byHeight.size === CANVASES && this.#byHeight.pop()) || blankCanvas();
  }
}
