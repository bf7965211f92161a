import { createCanvas, loadImage } from 'canvas';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { createPainter } from '../../src/render/painter.ts';
import { positionsOf, showdownScene } from './scenes.ts';

/** The share of a picture's colour values that are visibly off in a frame of the same width. */
async function errorOf(frame: Uint8Array, png: Buffer) {
  const image = await loadImage(png);
  const ctx = createCanvas(image.width, image.height).getContext('2d');
  ctx.drawImage(image, 0, 0);
  const { data } = ctx.getImageData(0, 0, image.width, image.height);
  return data.filter((value, at) => Math.abs(value - frame[at]!) > 48).length / data.length;
}

test('each frame of an animation decodes to its own position, for its own time', async () => {
  const painter = await createPainter();
  const positions = positionsOf('partnership', {}, 4, 1);
  const frames = [1, 6, 12].map((move) => ({
    scene: showdownScene(positions[move]!),
    ms: 100 * move,
  }));
  const gif = new GifReader(await painter.animation({ frames }));
  expect(gif.numFrames()).toBe(3);

  const shown = new Uint8Array(4 * gif.width * gif.height);
  for (const [number, { scene, ms }] of frames.entries()) {
    const still = await painter.showdown(scene);
    expect(await errorOf(shown, still)).toBeGreaterThan(0.005);
    gif.decodeAndBlitFrameRGBA(number, shown);
    expect(await errorOf(shown, still)).toBeLessThan(0.001);
    expect(10 * gif.frameInfo(number).delay).toBe(ms);
  }
});
