import { at } from '../../base/list.ts';
import { layoutOf, type Rules } from '../../engine/index.ts';
import { type BoardLayout, layBoard } from '../layout/board.ts';
import { type Frame, frameOf } from '../layout/frame.ts';
import {
  centreOf,
  EAST,
  inset,
  NORTH,
  type Point,
  QUARTER,
  type Rect,
  SOUTH,
  WEST,
} from '../layout/geometry.ts';
import { layTrains } from '../layout/trains.ts';
import type { TableScene } from '../scene.ts';
import { paintBoard, paintFelt } from './board.ts';
import { paintTrains } from './felt.ts';
import type { Picture } from './picture.ts';
import { paintSeat } from './seat.ts';
import { icon } from './shapes.ts';
import type { Context2D } from './sprites.ts';
import { widthOf, write, writeWithin } from './text.ts';
import { COLOUR } from './theme.ts';

const ARROW = 18;
const SMALL_PRINT = { size: 23, colour: COLOUR.muted };

/** Arrows round the rim of the felt, except where something lies. */
function paintDirection(
  ctx: Context2D,
  layout: BoardLayout,
  felt: Rect,
  direction: Rules['direction'],
): void {
  const covered = ({ x, y }: Point): boolean =>
    layout.tiles.some((tile) => Math.hypot(tile.x - x, tile.y - y) < tile.size + ARROW + 4) ||
    layout.chips.some((chip) => Math.hypot(chip.x - x, chip.y - y) < chip.radius + ARROW + 4);
  const { x, y } = centreOf(felt);
  const rim = inset(felt, 14);
  const clockwise = [
    { x, y: rim.y, heading: EAST },
    { x: rim.x + rim.width, y, heading: SOUTH },
    { x, y: rim.y + rim.height, heading: WEST },
    { x: rim.x, y, heading: NORTH },
  ];
  for (const arrow of clockwise.filter((spot) => !covered(spot))) {
    const heading = arrow.heading + (direction === 'clockwise' ? 0 : 2 * QUARTER);
    icon(ctx, 'onward', arrow, ARROW, COLOUR.feltLight, heading);
  }
}

/** The boneyard and the sum of the ends: one above the other where it is narrow. */
function paintCounts(ctx: Context2D, { boneyard, endsSum }: TableScene, area: Rect): void {
  const narrow = area.width < 200;
  const { x, y } = centreOf(area);
  const apart = narrow && boneyard && endsSum ? 13 : 0;
  let right = area.x + area.width - 12;
  if (boneyard) {
    const figure = { size: apart ? 23 : 27, colour: COLOUR.text, align: 'right' } as const;
    const count = widthOf(`${boneyard.count}`, figure) + 5;
    const label = {
      ...SMALL_PRINT,
      width: Math.min(area.width, 200) - count,
      align: 'right',
    } as const;
    const width = count + widthOf(boneyard.label, label);
    if (narrow) right = x + width / 2;
    write(ctx, `${boneyard.count}`, { x: right, y: y + apart }, figure);
    write(ctx, boneyard.label, { x: right - count, y: y + apart }, label);
    right -= width + 20;
  }
  const sum = { size: apart ? 24 : 27, colour: COLOUR.sum };
  if (narrow)
    write(ctx, endsSum, { x, y: y - apart }, { ...sum, width: area.width, align: 'centre' });
  else write(ctx, endsSum, { x: right, y }, { ...sum, width: right - area.x, align: 'right' });
}

function paintCaption(ctx: Context2D, caption: string, area: Rect): void {
  const left = { x: area.x + 12, y: centreOf(area).y };
  if (area.height > 2 * SMALL_PRINT.size) writeWithin(ctx, caption, area, SMALL_PRINT);
  else write(ctx, caption, left, { ...SMALL_PRINT, width: area.width - 20 });
}

const framed = (
  scene: TableScene,
  frame: Frame,
  paintTiles: (ctx: Context2D) => void,
): Picture => ({
  height: frame.height,
  paint(ctx) {
    paintFelt(ctx, frame.felt);
    paintTiles(ctx);
    for (const [index, seat] of scene.seats.entries()) paintSeat(ctx, seat, at(frame.cards, index));
    paintCaption(ctx, scene.caption, frame.caption);
    paintCounts(ctx, scene, frame.counts);
  },
});

export function tablePicture(scene: TableScene): Picture {
  const { board, ends, seats, direction } = scene;
  if (layoutOf(scene).hasTrains) {
    const layout = layTrains(board, ends, seats.length);
    return framed(scene, layout, (ctx) => paintTrains(ctx, scene, seats, layout));
  }
  const frame = frameOf(seats.length, direction);
  return framed(scene, frame, (ctx) => {
    const layout = layBoard(scene, ends, frame.felt);
    if (seats.length > 2) paintDirection(ctx, layout, layout.legend?.rest ?? frame.felt, direction);
    paintBoard(ctx, layout, scene.set);
    if (board.length === 0)
      writeWithin(ctx, scene.emptyBoard, inset(frame.felt, 60), { size: 46, colour: COLOUR.text });
  });
}
