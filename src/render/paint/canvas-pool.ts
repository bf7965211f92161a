import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Canvas } from 'canvas';
import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import { blankCanvas, type Picture, tryToPaint } from './picture.ts';
import { type Strip, stripOf } from './png.ts';

/** Enough for the usual heights of a table and a rack, since resizing a canvas allocates it anew. */
const CANVASES = 4;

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
