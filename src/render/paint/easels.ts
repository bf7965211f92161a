import type { Canvas } from 'canvas';
import { range } from '../../engine/list.ts';
import { blankCanvas, encode, type Picture, paintOn } from './picture.ts';

/** As many as Node has threads to encode on. */
const CANVASES = 4;

/** A few reused canvases. Each serves one picture until that is encoded; further pictures queue. */
export class Easels {
  private readonly free = range(CANVASES).map(blankCanvas);
  private readonly waiting: ((canvas: Canvas) => void)[] = [];

  async develop(picture: Picture): Promise<Buffer> {
    const canvas = this.take(picture.height) ?? (await this.nextFree());
    try {
      paintOn(canvas, picture);
      return await encode(canvas);
    } finally {
      this.release(canvas);
    }
  }

  /** One of the right height if possible, or else the one longest unused. */
  private take(height: number): Canvas | undefined {
    const fitting = this.free.findIndex((canvas) => canvas.height === height);
    return this.free.splice(Math.max(0, fitting), 1)[0];
  }

  private nextFree(): Promise<Canvas> {
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private release(canvas: Canvas): void {
    const next = this.waiting.shift();
    if (next) next(canvas);
    else this.free.push(canvas);
  }
}
