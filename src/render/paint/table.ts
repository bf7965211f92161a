import { at } from '../../base/list.ts';
import { layoutOf, type Rules } from '../../engine/index.ts';
import { type BoardLayout, feltFor, layBoard } from '../layout/board.ts';
import { type Frame, frameOf, TABLE_HEIGHT } from '../layout/frame.ts';
import {
  bottomOf,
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
import { layTrains, type TrainRow } from '../layout/trains.ts';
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

/** Rows of a picture that are painted by themselves, so that other pictures can share them. */
export interface Part {
  /** All that decides its pixels. */
  readonly shows: object;
  readonly picture: Picture;
}

const rowsBetween = (top: number, bottom: number, paint: Picture['paint']): Picture => ({
  height: bottom - top,
  paint(ctx) {
    ctx.translate(0, -top);
    paint(ctx);
    ctx.translate(0, top);
  },
});

function paintFacts(ctx: Context2D, scene: TableScene, frame: Frame): void {
  paintCaption(ctx, scene.caption, frame.caption);
  paintCounts(ctx, scene, frame.counts);
}

/** The centre double, and a part for each train. */
function trainParts(scene: TableScene, reader?: number): Part[] {
  const { board, ends, seats, set, caption, boneyard, mexicanTrain } = scene;
  const layout = layTrains(board, ends, seats.length, { reader, tallest: scene.tallest });
  const { rows, felt, height, centre } = layout;
  const paintRows = (some: readonly TrainRow[]) => (ctx: Context2D) => {
    paintFelt(ctx, felt);
    paintTrains(ctx, scene, seats, layout, some);
    for (const { train, owner } of some) if (train !== 'M') paintSeat(ctx, at(seats, train), owner);
  };
  const fromTop = (bottom: number, some: readonly TrainRow[]): Picture =>
    rowsBetween(0, bottom, (ctx) => {
      paintRows(some)(ctx);
      paintFacts(ctx, scene, layout);
    });
  // A verdict reaches into the row below its own.
  if (ends.some(({ verdicts }) => verdicts))
    return [{ shows: { scene, reader }, picture: fromTop(height, rows) }];

  const partOf = (row: TrainRow): Part => {
    const { train, lane, tiles, fold, chip } = row;
    const bottom = row === rows.at(-1) ? height : bottomOf(lane);
    const laid = [...tiles].map(([index, { faces }]) => [faces, index === board.length - 1]);
    const owner = train === 'M' ? mexicanTrain : seats[train];
    return {
      shows: [
        owner,
        set,
        laid,
        fold?.count,
        chip?.label,
        chip?.closed,
        lane.height,
        bottom - lane.y,
      ],
      picture: rowsBetween(lane.y, bottom, paintRows([row])),
    };
  };
  const head = { caption, boneyard, endsSum: scene.endsSum, set, centre };
  return [{ shows: head, picture: fromTop(at(rows, 0).lane.y, []) }, ...rows.map(partOf)];
}

/** On a lower felt the tiles could not be read. */
const leastFeltFor = (tiles: number): number => (tiles <= 6 ? 124 : 172);

/** The height of the table's picture when it is given the least room. */
export function leastTableHeight(scene: TableScene): number {
  const { board, ends, seats, direction } = scene;
  if (layoutOf(scene).hasTrains) return layTrains(board, ends, seats.length, { tallest: 0 }).height;
  return TABLE_HEIGHT - frameOf(seats.length, direction).felt.height + leastFeltFor(board.length);
}

function feltPart(scene: TableScene, whole: Rect): Part {
  const { board, set, branching, ends, direction, emptyBoard, tallest = TABLE_HEIGHT } = scene;
  const hasArrows = scene.seats.length > 2;
  const felt = feltFor(scene, ends, { ...whole, height: whole.height - TABLE_HEIGHT + tallest });
  return {
    shows: { board, set, branching, ends, direction, emptyBoard, hasArrows, felt },
    picture: rowsBetween(felt.y, bottomOf(felt), (ctx) => {
      const layout = layBoard(scene, ends, felt);
      paintFelt(ctx, felt);
      if (hasArrows) paintDirection(ctx, layout, layout.legend?.rest ?? felt, direction);
      paintBoard(ctx, layout, set);
      if (board.length === 0)
        writeWithin(ctx, emptyBoard, inset(felt, 60, 30), { size: 40, colour: COLOUR.text });
    }),
  };
}

/** The table as the reader sees it from their seat, from the top down. All readers share the felt. */
export function tableParts(scene: TableScene, reader?: number): Part[] {
  if (layoutOf(scene).hasTrains) return trainParts(scene, reader);
  const { seats, direction, caption, boneyard, endsSum } = scene;
  const frame = frameOf(seats.length, direction, reader);
  const { felt } = frame;
  const placed = seats.map((seat, index) => ({ seat, card: at(frame.cards, index) }));
  const above = placed.filter(({ card }) => card.y < felt.y);
  const below = placed.filter(({ card }) => card.y > felt.y);
  const paintCards = (ctx: Context2D, cards: typeof placed): void => {
    for (const { seat, card } of cards) paintSeat(ctx, seat, card);
  };
  return [
    { shows: above, picture: rowsBetween(0, felt.y, (ctx) => paintCards(ctx, above)) },
    feltPart(scene, felt),
    {
      shows: { below, caption, boneyard, endsSum },
      picture: rowsBetween(bottomOf(felt), frame.height, (ctx) => {
        paintCards(ctx, below);
        paintFacts(ctx, scene, frame);
      }),
    },
  ];
}
