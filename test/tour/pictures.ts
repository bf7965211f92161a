import { createPainter, type Painter } from '../../src/render/index.ts';
import { scribe } from '../support/scribe.ts';

const real = await createPainter();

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

  /** The real picture for an attachment, as a data URL. */
  async function urlOf(data: Uint8Array): Promise<string> {
    const bytes = (await paints.get(data.toString())?.()) ?? Buffer.from(data);
    return `data:image/png;base64,${bytes.toString('base64')}`;
  }
  return { painter, urlOf };
}
