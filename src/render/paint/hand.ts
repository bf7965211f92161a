import { at } from '../../base/list.ts';
import { band, INNER_WIDTH, MARGIN, WIDTH } from '../layout/frame.ts';
import { bottomOf } from '../layout/geometry.ts';
import { rackFor, stand } from '../layout/rack.ts';
import type { HandScene } from '../scene.ts';
import type { Picture } from './picture.ts';
import { disc, icon, paintVerdicts, panel } from './shapes.ts';
import { write } from './text.ts';
import { COLOUR, FELT_RADIUS } from './theme.ts';
import { paintHalo, paintTile } from './tile.ts';
import { unseenPicture } from './unseen.ts';

const HAND_ROOM = { width: INNER_WIDTH - 16, tallest: 270, largest: 52, comfortable: 38 };
/** The buttons of a big hand need the height more than its picture does. */
const BIG_HAND = { tiles: 9, largest: 42 };
const SHRUNK = { largest: 32 };
const PADDING = 10;
const PROMPT_HEIGHT = 36;

export interface RackScene
  extends Pick<HandScene, 'tiles' | 'dims' | 'prompt' | 'marks' | 'shrinksRack'> {
  readonly set: number;
}

/** The part of a hand's picture below the table. Tiles that can be played are lifted and lit. */
export function rackPicture(scene: RackScene): Picture {
  const { set, tiles, dims, prompt = '', marks = [] } = scene;
  const usual = tiles.length < BIG_HAND.tiles ? HAND_ROOM : BIG_HAND;
  const { largest } = scene.shrinksRack ? SHRUNK : usual;
  const rack = rackFor(tiles.length, { ...HAND_ROOM, largest });
  const top = PADDING + (prompt ? PROMPT_HEIGHT : 0);
  const shelf = band(0, top + rack.height + PADDING);
  const faces = tiles.map(({ tile }) => tile);
  const spots = stand(faces, rack, { x: WIDTH / 2, y: top });
  const choosing = tiles.some(({ playable }) => playable);
  const lift = !choosing || tiles.length > rack.perRow ? 0 : rack.size / 12;
  return {
    height: bottomOf(shelf) + MARGIN,
    paint(ctx) {
      panel(ctx, shelf, FELT_RADIUS, COLOUR.card);
      const style = { size: 32, colour: COLOUR.gold, width: INNER_WIDTH, align: 'centre' } as const;
      write(ctx, prompt, { x: WIDTH / 2, y: top / 2 }, style);
      const placed = tiles.map((held, index) => {
        const spot = at(spots, index);
        return { ...held, spot: { ...spot, y: spot.y + (held.playable ? -lift : lift) } };
      });
      for (const { spot, playable } of placed) {
        if (playable) paintHalo(ctx, spot, COLOUR.gold);
        paintTile(ctx, spot, set, dims && !playable);
      }
      for (const { spot } of placed.filter(({ fresh }) => fresh)) {
        const top = { x: spot.x, y: spot.y - spot.size };
        const radius = Math.max(6, spot.size * 0.19);
        disc(ctx, top, radius, COLOUR.sky);
        icon(ctx, 'spark', top, radius * 0.8, COLOUR.ink);
      }
      for (const { tile, spot } of placed) {
        const verdicts = marks.filter((mark) => mark.tile === tile).map(({ isGood }) => isGood);
        paintVerdicts(ctx, verdicts, { x: spot.x, y: spot.y + 1.08 * spot.size }, spot.size / 4);
      }
    },
  };
}

/** The height of all that a hand's picture has below its table. */
export const heightBelowTable = ({ table, unseen, hidesRack, ...held }: HandScene): number =>
  (unseen ? unseenPicture(unseen).height : 0) +
  (hidesRack ? 0 : rackPicture({ set: table.set, ...held }).height);
