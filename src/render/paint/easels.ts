import { setImmediate as nextTurn } from 'node:timers/promises';
import { Canvas } from 'canvas';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { blankCanvas, type Picture, paintOn } from './picture.ts';

/** Enough for the usual heights of a table and a hand, since resizing a canvas allocates it anew. */
const CANVASES = 3;

/** Flat colours need no filter, and higher levels cost far more than they save. */
const PNG = { compressionLevel: 3, filters: Canvas.PNG_FILTER_NONE } as const;

/**
 * A few reused canvases. Pictures are encoded on this thread, because node-canvas never frees the
 * job that encodes on another. They take turns with other work, so a burst holds up no answer.
 */
export class Easels {
  readonly #queue = pLimit(1);
  readonly #byHeight = new LRUCache<number, Canvas>({ max: CANVASES });

  develop(picture: Picture): Promise<Buffer> {
    return this.#queue(async () => {
      await nextTurn();
      const canvas = this.#byHeight.get(picture.height) ?? this.#spare();
      this.#byHeight.set(picture.height, canvas);
      paintOn(canvas, picture);
      return canvas.toBuffer('image/png', PNG);
    });
  }

  /** The one longest unused, once all are made. */
  #spare(): Canvas {
    return (this.#byHeight.size === CANVASES && this.#byHeight.pop()) || blankCanvas();
  }
}
