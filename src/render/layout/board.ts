import { at } from '../../engine/list.ts';
import type { ShownEnd } from '../../engine/view.ts';
import type { BoardScene } from '../scene.ts';
import { WIDTH } from './frame.ts';
import {
  type Box,
  boundsOf,
  boxAt,
  centreOf,
  cheapest,
  inset,
  leastGap,
  type Point,
  type Pose,
  type Rect,
  step,
} from './geometry.ts';
import { facesOf, type Spread } from './piece.ts';
import { spreadOf } from './spread.ts';

/** A tile in the picture, about its centre. */
export interface TileSpot extends Pose {
  /** In the order of its heading. */
  readonly faces: readonly [number, number];
  /** The side of a half-tile. */
  readonly size: number;
}

/** The mark of an open end. */
export interface Chip extends Point {
  readonly radius: number;
  readonly label: string;
  /** Another end must be served first. */
  readonly closed: boolean;
}

/** A line or a tree, zoomed to fit the felt. */
export interface BoardLayout {
  /** In the board's order. */
  readonly tiles: readonly TileSpot[];
  readonly threads: readonly (readonly [Point, Point])[];
  readonly chips: readonly Chip[];
  /** Shown when the tiles are small: one large chip per label. */
  readonly strip: { readonly area: Rect; readonly chips: readonly Chip[] } | null;
}

export const READABLE_SIZE = WIDTH / 20;
const LARGEST_SIZE = 68;
const PADDING = 6;
/** In half-tiles. */
const CHIP = { radius: 0.62, least: 0.4, distance: 0.72 };
const LARGEST_CHIP = 32;
const STRIP = { pitch: 54, radius: 24 };

export const isClosed = (end: ShownEnd, ends: readonly ShownEnd[]): boolean =>
  !end.due && ends.some(({ due }) => due);

interface Mark {
  readonly end: ShownEnd;
  readonly box: Box;
}

/** Each vacancy's chip goes to its first port with room, and shrinks where none has. */
function marksOf({ pieces, vacancies }: Spread, ends: readonly ShownEnd[]): Mark[] {
  const taken = pieces.map(({ box }) => box);
  return vacancies.flatMap((vacancy): Mark[] => {
    const end = ends.find(({ at, number }) => at === vacancy.at && number === vacancy.number);
    if (!end) return [];
    const roomAt = (spot: Pose): number =>
      Math.min(CHIP.radius, leastGap(boxAt(spot, 0, 0), taken));
    const spots = vacancy.ports.map((port) => step(port, CHIP.distance));
    const spot = cheapest(spots, (pose) => -roomAt(pose)) ?? at(spots, 0);
    const diameter = 2 * Math.max(CHIP.least, roomAt(spot));
    const box = boxAt({ ...spot, heading: 0 }, diameter, diameter);
    return [{ end, box }];
  });
}

function stripOf(ends: readonly ShownEnd[], felt: Rect): NonNullable<BoardLayout['strip']> {
  const labels = [...new Set(ends.map(({ label }) => label))].sort((a, b) =>
    a.localeCompare(b, 'en', { numeric: true }),
  );
  const rows = Math.ceil(labels.length / Math.floor(felt.width / STRIP.pitch));
  const perRow = Math.ceil(labels.length / rows);
  const height = rows * STRIP.pitch + PADDING;
  const area = { ...felt, y: felt.y + felt.height - height, height };
  const chips = labels.map((label, index) => {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, labels.length - row * perRow);
    return {
      x: centreOf(area).x + ((index % perRow) - (inRow - 1) / 2) * STRIP.pitch,
      y: centreOf(area).y + (row - (rows - 1) / 2) * STRIP.pitch,
      radius: STRIP.radius,
      label,
      closed: ends.every((end) => end.label !== label || isClosed(end, ends)),
    };
  });
  return { area, chips };
}

function sizeToFit(bounds: Rect, area: Rect): number {
  const { width, height } = inset(area, PADDING);
  const size = Math.min(LARGEST_SIZE, width / bounds.width, height / bounds.height);
  // Few sizes make for few sprites, and a view that does not twitch at every move.
  const grain = size >= 48 ? 4 : size >= READABLE_SIZE ? 2 : 1;
  return Math.floor(size / grain) * grain;
}

/** The board must hold a tile. */
export function layBoard(scene: BoardScene, ends: readonly ShownEnd[], felt: Rect): BoardLayout {
  const spread = spreadOf(scene);
  const marks = marksOf(spread, ends);
  const bounds = boundsOf([...spread.pieces, ...marks].map(({ box }) => box));
  const small = sizeToFit(bounds, felt) < READABLE_SIZE;
  const strip = small && ends.length > 0 ? stripOf(ends, felt) : null;
  const area = { ...felt, height: felt.height - (strip?.area.height ?? 0) };
  const size = sizeToFit(bounds, area);
  const [from, to] = [centreOf(bounds), centreOf(area)];
  const origin = { x: Math.round(to.x - from.x * size), y: Math.round(to.y - from.y * size) };
  const zoom = ({ x, y }: Point): Point => ({ x: origin.x + x * size, y: origin.y + y * size });
  const tiles = spread.pieces.map(({ box }, index) => ({
    ...zoom(box),
    heading: box.heading,
    faces: facesOf(at(scene.board, index)),
    size,
  }));
  return {
    tiles,
    threads: scene.board.flatMap(({ parent }, index) =>
      parent !== null && at(spread.pieces, index).adrift
        ? [[at(tiles, parent), at(tiles, index)] as const]
        : [],
    ),
    chips: marks.map(({ end, box }) => ({
      ...zoom(box),
      radius: Math.min(LARGEST_CHIP, Math.floor((box.length / 2) * size)),
      label: end.label,
      closed: isClosed(end, ends),
    })),
    strip,
  };
}
