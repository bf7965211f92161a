import gifenc, { type Palette } from 'gifenc';
import { nextSlice } from '../base/slices.ts';
import { WIDTH } from './layout/frame.ts';
import { prepareSpread } from './layout/spread.ts';
import { blankCanvas, type Picture, tryToPaint } from './paint/picture.ts';
import { pixelsOf } from './paint/png.ts';
import { showdownPicture } from './paint/showdown.ts';
import type { ShowdownScene } from './scene.ts';

interface GifFrame {
  readonly picture: Picture;
  readonly ms: number;
}

/** The last of a GIF's 256 colours marks the pixels that are the same as in the frame before. */
const UNCHANGED = 255;
const KEEP_PREVIOUS_FRAME = 1;
const SAMPLED_FRAMES = 6;
const SAMPLED_PIXELS = 12_000;

const rgbOf = (pixel: number): number[] => [(pixel >> 16) & 255, (pixel >> 8) & 255, pixel & 255];

async function paletteOf(
  frames: readonly GifFrame[],
  paint: (frame: GifFrame) => Promise<Int32Array>,
): Promise<Palette> {
  const every = Math.ceil(frames.length / SAMPLED_FRAMES);
  const rgba: number[] = [];
  for (const frame of frames.filter((_, index) => (frames.length - 1 - index) % every === 0)) {
    const pixels = await paint(frame);
    // An odd stride, so that the samples do not fall into a few columns.
    const stride = Math.floor(pixels.length / SAMPLED_PIXELS) | 1;
    for (let at = 0; at < pixels.length; at += stride)
      rgba.push(...rgbOf(pixels[at] as number), 255);
  }
  await nextSlice();
  return gifenc.quantize(Uint8Array.from(rgba), UNCHANGED);
}

/** Finds a pixel's nearest colour. Pictures have few colours, so each is searched for once. */
function indexerOf(palette: Palette): (pixel: number) => number {
  const known = new Map<number, number>();
  return (pixel) => {
    let index = known.get(pixel);
    if (index === undefined) {
      index = gifenc.nearestColorIndex(palette, rgbOf(pixel));
      known.set(pixel, index);
    }
    return index;
  };
}

function changesIn(
  pixels: Int32Array,
  before: Int32Array,
  indexOf: (pixel: number) => number,
): Uint8Array {
  const indices = new Uint8Array(pixels.length).fill(UNCHANGED);
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] !== before[at]) indices[at] = indexOf(pixels[at] as number);
  }
  return indices;
}

/** A looping GIF, as tall as its tallest frame. Every step takes its own turn of the event loop. */
async function gifOf(frames: readonly GifFrame[]): Promise<Buffer> {
  const height = Math.max(...frames.map(({ picture }) => picture.height));
  const canvas = blankCanvas();
  async function paint({ picture }: GifFrame): Promise<Int32Array> {
    let tries = 1;
    do await nextSlice();
    while (!tryToPaint(canvas, { ...picture, height }, tries++));
    return pixelsOf(canvas);
  }

  const palette = await paletteOf(frames, paint);
  const indexOf = indexerOf(palette);
  const gif = gifenc.GIFEncoder();
  let before: Int32Array = new Int32Array(WIDTH * height);
  for (const [number, frame] of frames.entries()) {
    const pixels = await paint(frame);
    await nextSlice();
    gif.writeFrame(changesIn(pixels, before, indexOf), WIDTH, height, {
      palette: number === 0 ? palette : undefined,
      delay: frame.ms,
      transparent: number > 0,
      transparentIndex: UNCHANGED,
      dispose: KEEP_PREVIOUS_FRAME,
    });
    before = pixels;
  }
  gif.finish();
  return Buffer.from(gif.bytesView());
}

/** Positions with every hand face up, and how long each is shown. */
export interface AnimationScene {
  readonly frames: readonly { readonly scene: ShowdownScene; readonly ms: number }[];
}

export async function animate(animation: AnimationScene): Promise<Buffer> {
  const frames: GifFrame[] = [];
  for (const { scene, ms } of animation.frames) {
    await nextSlice();
    await prepareSpread(scene);
    frames.push({ picture: showdownPicture(scene), ms });
  }
  return gifOf(frames);
}
