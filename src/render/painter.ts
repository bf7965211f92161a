import { LRUCache } from 'lru-cache';
import { at } from '../base/list.ts';
import { type AnimationScene, animate } from './animation.ts';
import type { Card } from './card.ts';
import { prepareSpread } from './layout/spread.ts';
import { loadFonts } from './paint/fonts.ts';
import { guidePicture } from './paint/guide.ts';
import { type RackScene, rackPicture } from './paint/hand.ts';
import { CanvasPool, type Picture } from './paint/picture.ts';
import { pngOf, type Strip } from './paint/png.ts';
import { showdownPicture } from './paint/showdown.ts';
import { tableParts } from './paint/table.ts';
import { unseenPicture } from './paint/unseen.ts';
import { victoryPicture } from './paint/victory.ts';
import type {
  BoardScene,
  GuideScene,
  HandScene,
  ShowdownScene,
  TableScene,
  VictoryScene,
} from './scene.ts';

/** Turns scenes into PNG files. Calls may overlap. A process needs only one. */
export interface Painter {
  table(scene: TableScene): Promise<Buffer>;
  hand(scene: HandScene): Promise<Buffer>;
  showdown(scene: ShowdownScene): Promise<Buffer>;
  victory(scene: VictoryScene): Promise<Buffer>;
  /** A GIF. It takes seconds, in slices between which other pictures are painted. */
  animation(scene: AnimationScene): Promise<Buffer>;
  guide(scene: GuideScene): Promise<Buffer>;
  card(card: Card): Promise<Buffer>;
}

type SceneKind = Exclude<keyof Painter, 'card'>;

/** A scene that the painter knows by its kind, or a card. */
export type Paintable =
  | Card
  | {
      [Kind in SceneKind]: { readonly kind: Kind; readonly scene: Parameters<Painter[Kind]>[0] };
    }[SceneKind];

export const isCard = (picture: Paintable): picture is Card => 'draw' in picture;

/** The cast is needed because the compiler cannot see that a kind and its scene belong together. */
export const paintWith = (painter: Painter, picture: Paintable): Promise<Buffer> =>
  isCard(picture) ? painter.card(picture) : painter[picture.kind](picture.scene as never);

/** A move's pictures are painted within a second or two of each other. At most about 5 MB. */
const STRIPS_KEPT = 300;

export async function createPainter(): Promise<Painter> {
  await loadFonts();
  const pool = new CanvasPool();
  const strips = new LRUCache<string, Promise<Strip>>({ max: STRIPS_KEPT });

  /** A move shows one felt in every picture, and leaves most racks as they were. */
  function cached(scene: object, render: () => Promise<Strip>): Promise<Strip> {
    const key = JSON.stringify(scene);
    const kept = strips.get(key);
    if (kept) return kept;
    const strip = render();
    strips.set(key, strip);
    strip.catch(() => strips.delete(key));
    return strip;
  }

  async function withBoard(board: BoardScene | null, picture: () => Picture): Promise<Strip> {
    if (board) await prepareSpread(board);
    return pool.render(picture());
  }

  async function table(scene: TableScene, reader?: number): Promise<Strip[]> {
    await prepareSpread(scene);
    const parts = tableParts(scene, reader);
    return Promise.all(
      parts.map(({ shows, picture }) => cached(shows, () => pool.render(picture))),
    );
  }
  const rack = (scene: RackScene): Promise<Strip> =>
    cached(scene, async () => pool.render(rackPicture(scene)));

  return {
    table: async (scene) => pngOf(...(await table(scene))),
    async hand({ table: shared, seat, you, tallest, hidesRack, unseen, ...held }) {
      const own = at(shared.seats, seat);
      const seats = you ? shared.seats.with(seat, { ...own, names: [you] }) : shared.seats;
      const [above, ...below] = await Promise.all([
        table({ ...shared, seats, tallest }, seat),
        unseen && cached(unseen, () => pool.render(unseenPicture(unseen))),
        hidesRack ? null : rack({ set: shared.set, ...held }),
      ]);
      return pngOf(...above, ...below.flatMap((strip) => strip ?? []));
    },
    showdown: async (scene) => pngOf(await withBoard(scene, () => showdownPicture(scene))),
    animation: animate,
    // The table and every hand show the same card.
    victory: async (scene) =>
      pngOf(await cached(scene, () => withBoard(scene.table, () => victoryPicture(scene)))),
    guide: async (scene) => pngOf(await withBoard(scene.table, () => guidePicture(scene))),
    card: async (card) => pngOf(await pool.render(card.draw())),
  };
}
