import { at, range } from '../../base/list.ts';
import type { Board, Train } from '../../engine/index.ts';
import type { EndScene } from '../scene.ts';
import type { Chip, TileSpot } from './board.ts';
import { type Frame, MARGIN, TABLE_HEIGHT, WIDTH } from './frame.ts';
import { EAST, type Point, type Rect } from './geometry.ts';
import { facesOf } from './piece.ts';

const OWNER_WIDTH = 200;
const HEAD_HEIGHT = 54;
const TALLEST_ROW = 58;
const SIZE = 39;
/** Rows too low for a card of two lines have one wide line instead, and smaller tiles. */
const LOW = { below: 50, least: 34, size: 28, owner: 330 };
/** How many tiles a row has room for. */
const SLOTS = 5;

export interface TrainRow {
  readonly train: Train;
  /** Its part of the felt. */
  readonly lane: Rect;
  readonly owner: Rect;
  /** Where it leaves the rail that runs down from the centre double, and its marker stands. */
  readonly junction: Point;
  /** By their index on the board. */
  readonly tiles: ReadonlyMap<number, TileSpot>;
  /** Stands for the tiles in the middle of a long train. */
  readonly fold: { readonly area: Rect; readonly count: number } | null;
  readonly chip: Chip | null;
}

export interface TrainsLayout extends Frame {
  readonly centre: TileSpot;
  /** The Mexican train, then the seats' trains in order of play. */
  readonly rows: readonly TrainRow[];
}

function spotOf(board: Board, index: number, centre: Point, size: number): TileSpot {
  return { ...centre, heading: EAST, faces: facesOf(at(board, index)), size };
}

function rowOf(
  board: Board,
  ends: readonly EndScene[],
  train: Train,
  lane: Rect,
  size: number,
): TrainRow {
  const y = Math.round(lane.y + lane.height / 2);
  const start = lane.x + 46;
  const all = range(board.length).filter((index) => at(board, index).train === train);
  const folded = all.length > SLOTS;
  const slots = folded ? [at(all, 0), null, ...all.slice(2 - SLOTS)] : all;
  const spots = slots.flatMap((index, slot): [number, TileSpot][] => {
    if (index === null) return [];
    const x = start + (2 * slot + 1) * size;
    return [[index, spotOf(board, index, { x, y }, size)]];
  });
  const end = ends.find((open) => open.train === train);
  const radius = Math.min(26, Math.floor(lane.height / 2.2));
  const chipX = start + 2 * size * slots.length + radius + 4;
  const cardHeight = Math.min(56, lane.height - 3);
  const foldArea = { x: start + 2 * size + 5, y: y - 15, width: 2 * size - 10, height: 30 };
  return {
    train,
    lane,
    owner: {
      x: MARGIN,
      y: Math.round(y - cardHeight / 2),
      width: lane.x - 2 * MARGIN,
      height: cardHeight,
    },
    junction: { x: lane.x + 24, y },
    tiles: new Map(spots),
    fold: folded ? { area: foldArea, count: all.length - spots.length } : null,
    chip: end
      ? { x: chipX, y, radius, label: end.label, closed: end.closed, verdicts: end.verdicts }
      : null,
  };
}

/** A row for each train beside its owner's card, from `top` down to the reader's. */
export function layTrains(
  board: Board,
  ends: readonly EndScene[],
  seats: number,
  { top = MARGIN, tallestRow = TALLEST_ROW, reader = seats - 1, tallest = TABLE_HEIGHT } = {},
): TrainsLayout {
  const trains = ['M' as const, ...range(seats).map((row) => (reader + 1 + row) % seats)];
  const room = tallest - 2 * MARGIN - HEAD_HEIGHT - 4;
  const pitch = Math.max(LOW.least, Math.min(tallestRow, Math.floor(room / trains.length)));
  const isLow = pitch < Math.min(LOW.below, tallestRow);
  const [size, owner] = isLow ? [LOW.size, LOW.owner] : [SIZE, OWNER_WIDTH];
  const x = owner + 2 * MARGIN;
  const felt = {
    x,
    y: top,
    width: WIDTH - MARGIN - x,
    height: HEAD_HEIGHT + pitch * trains.length + 4,
  };
  const rows = trains.map((train, index) =>
    rowOf(
      board,
      ends,
      train,
      { ...felt, y: top + HEAD_HEIGHT + index * pitch, height: pitch },
      size,
    ),
  );
  const head = { y: top, height: HEAD_HEIGHT };
  return {
    height: felt.y + felt.height + MARGIN,
    felt,
    cards: range(seats).map((seat) => at(rows, trains.indexOf(seat)).owner),
    caption: { ...head, x: MARGIN, width: owner },
    counts: { ...head, x: x + felt.width / 2, width: felt.width / 2 },
    centre: spotOf(board, 0, { x: x + 8 + size, y: top + 9 + SIZE / 2 }, size),
    rows,
  };
}
