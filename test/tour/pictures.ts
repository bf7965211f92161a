import { vi } from 'vitest';
import {
  type AnimationScene,
  CanvasPool,
  createPainter,
  type Painter,
} from '../../src/render/index.ts';
import { scribe } from '../support/scribe.ts';

// Painting is most of the tour's cost, and only a screenshot needs more of a picture than its size.
const SIZE_ONLY = !process.env.TOUR_SHOTS;
if (SIZE_ONLY) {
  vi.spyOn(CanvasPool.prototype, 'render').mockImplementation(async ({ height }) => ({
    height,
    blocks: Buffer.alloc(0),
    checksum: 1,
  }));
}

const painted = await createPainter();
const real: Painter = {
  ...painted,
  animation: ({ frames }: AnimationScene) => painted.showdown(frames.at(-1)!.scene),
};

function dataUrl(png: Buffer): string {
  if (!SIZE_ONLY) return `data:image/png;base64,${png.toString('base64')}`;
  const size = `width="${png.readUInt32BE(16)}" height="${png.readUInt32BE(20)}"`;
  return `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" ${size}/>`;
}

/** A painter whose "pictures" a scene can read, like the scribe's, and which paints them on demand. */
export function deferredPainter() {
  const paints = new Map<string, () => Promise<Buffer>>();
  const painter = Object.fromEntries(
    Object.keys(scribe).map((kind) => [
      kind,
      async (scene: unknown) => {
        const json = await scribe[kind](scene);
        paints.set(json.toString(), () => real[kind](scene));
        return json;
      },
    ]),
  ) as unknown as Painter;

  /** The real picture for an attachment. */
  const urlOf = async (data: Uint8Array): Promise<string> =>
    dataUrl((await paints.get(data.toString())?.()) ?? Buffer.from(data));
  return { painter, urlOf };
}
