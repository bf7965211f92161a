import { at } from '../../base/list.ts';
import { band, INNER_WIDTH, MARGIN, WIDTH } from '../layout/frame.ts';
import { bottomOf, centreOf, type Rect } from '../layout/geometry.ts';
import { rackFor, stand } from '../layout/rack.ts';
import type { GuideScene } from '../scene.ts';
import { paintChip, paintFelt } from './board.ts';
import { feltOf } from './felt.ts';
import type { Picture } from './picture.ts';
import { disc, icon, panel } from './shapes.ts';
import type { Context2D } from './sprites.ts';
import { write } from './text.ts';
import { COLOUR, FELT_RADIUS } from './theme.ts';
import { paintHalo, paintTile } from './tile.ts';

const STEP_HEIGHT = 46;
const FELT_HEIGHT = 240;
const RACK_ROOM = { width: INNER_WIDTH - 40, tallest: 150, largest: 44, comfortable: 0 };
const CHIP_RADIUS = 26;

function paintStep(ctx: Context2D, number: number, text: string, area: Rect): void {
  const spot = { x: area.x + 28, y: centreOf(area).y };
  disc(ctx, spot, 19, COLOUR.sky);
  write(ctx, `${number}`, spot, { size: 30, colour: COLOUR.ink, align: 'centre' });
  const style = { size: 33, colour: COLOUR.text, width: area.width - 70 };
  write(ctx, text, { ...spot, x: area.x + 62 }, style);
}

/** A tile that fits stands under a copy of its end's chip. */
export function guidePicture({ steps, table, tiles }: GuideScene): Picture {
  const above = steps.board.map((_, index) => band(index * STEP_HEIGHT, STEP_HEIGHT));
  const board = feltOf(table, above.length * STEP_HEIGHT, FELT_HEIGHT);
  const aboveHand = band(bottomOf(board.felt), STEP_HEIGHT);
  const rack = rackFor(tiles.length, RACK_ROOM);
  const shelf = band(bottomOf(aboveHand), rack.height + 2 * CHIP_RADIUS + 22);
  const aim = band(bottomOf(shelf), STEP_HEIGHT);
  const faces = tiles.map(({ tile }) => tile);
  const spots = stand(faces, rack, { x: WIDTH / 2, y: shelf.y + 2 * CHIP_RADIUS + 16 });
  return {
    height: bottomOf(aim) + MARGIN,
    paint(ctx) {
      paintFelt(ctx, board.felt);
      board.paint(ctx);
      panel(ctx, shelf, FELT_RADIUS, COLOUR.card);
      for (const [index, { fits: label }] of tiles.entries()) {
        const spot = at(spots, index);
        if (label) paintHalo(ctx, spot, COLOUR.gold);
        paintTile(ctx, spot, table.set, !label);
        const chip = { x: spot.x, y: shelf.y + CHIP_RADIUS + 10, radius: CHIP_RADIUS };
        if (label) paintChip(ctx, { ...chip, label, closed: false });
      }
      for (const [index, area] of [...above, aboveHand, aim].entries())
        paintStep(ctx, index + 1, at([...steps.board, steps.hand, steps.aim], index), area);
      icon(ctx, 'crown', { x: WIDTH - 40, y: centreOf(aim).y }, 20, COLOUR.gold);
    },
  };
}
