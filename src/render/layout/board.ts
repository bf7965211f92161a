import { at } from '../../base/list.ts';
import { layoutOf } from '../../engine/index.ts';
import type { BoardScene, EndScene } from '../scene.ts';
import { WIDTH } from './frame.ts';
import {
  type Box,
  boundsOf,
  boxAt,
  centreOf,
  cheapest,
  EAST,
  inset,
  leastGap,
  type Point,
  type Pose,
  type Rect,
  shift,
} from './geometry.ts';
import { facesOf, type Spread } from './piece.ts';
import { spreadOf } from './spread.ts';

/** The mark of an open end. */
export interface Chip extends Point, Pick<EndScene, 'verdicts'> {
  readonly radius: number;
  readonly label: string;
  /** The seat to move may not play here. */
  readonly closed: boolean;
  /** Where the ends are added up: what this one adds, and where to say so. */
  readonly tag?: Point & { readonly counts: number };
}

// In half-tiles.
const RADIUS = 0.62;
const DISTANCE = 0.72;
/** Where others crowd an end, its chip is smaller and nearer. */
const SCALES = [1, 0.8, 0.6];

/** Where each vacancy's chip lies: as large as can be, at the first of its ports with room. */
function chipBoxes(
  { pieces, vacancies }: Spread,
  ends: readonly EndScene[],
): { end: EndScene; box: Box }[] {
  const taken = pieces.map(({ box }) => box);
  const around = (port: Pose, scale: number): Box =>
    boxAt(shift(port, DISTANCE * scale), 2 * RADIUS * scale, 2 * RADIUS * scale);
  return vacancies.flatMap((vacancy) => {
    const end = ends.find(({ at, number }) => at === vacancy.at && number === vacancy.number);
    // A double that is due shows every side that must be filled before play goes on.
    if (!end || (vacancy.waits && !end.due)) return [];
    const boxes = SCALES.flatMap((scale) => vacancy.ports.map((port) => around(port, scale)));
    // A disc does not fill the corners of its box.
    const box = cheapest(boxes, (disc) => Math.max(0.1, -leastGap(disc, taken))) ?? at(boxes, 0);
    taken.push(box);
    return [{ end, box: boxAt({ ...box, heading: EAST }, box.length, box.breadth) }];
  });
}

const LEGEND = { pitch: 54, radius: 24, padding: 8 };

/** One large chip for each label, for when the tiles are too small to read at a glance. */
export interface Legend {
  readonly area: Rect;
  readonly chips: readonly Chip[];
  /** The felt that is left for the tiles. */
  readonly rest: Rect;
}

const transposed = ({ x, y, width, height }: Rect): Rect => ({
  x: y,
  y: x,
  width: height,
  height: width,
});

function alongBottom(ends: readonly EndScene[], felt: Rect): Legend {
  const labels = [...new Set(ends.map(({ label }) => label))].sort((a, b) =>
    a.localeCompare(b, 'en', { numeric: true }),
  );
  const rows = Math.ceil(labels.length / Math.floor((felt.width - LEGEND.padding) / LEGEND.pitch));
  const perRow = Math.ceil(labels.length / rows);
  const height = rows * LEGEND.pitch + LEGEND.padding;
  const area = { ...felt, y: felt.y + felt.height - height, height };
  const chips = labels.map((label, index) => ({
    x: centreOf(area).x + ((index % perRow) - (perRow - 1) / 2) * LEGEND.pitch,
    y: centreOf(area).y + (Math.floor(index / perRow) - (rows - 1) / 2) * LEGEND.pitch,
    radius: LEGEND.radius,
    label,
    closed: ends.every((end) => end.label !== label || end.closed),
  }));
  return { area, chips, rest: { ...felt, height: felt.height - height } };
}

function legendOf(ends: readonly EndScene[], felt: Rect, edge: 'bottom' | 'right'): Legend {
  if (edge === 'bottom') return alongBottom(ends, felt);
  const { area, chips, rest } = alongBottom(ends, transposed(felt));
  return {
    area: transposed(area),
    chips: chips.map((chip) => ({ ...chip, x: chip.y, y: chip.x })),
    rest: transposed(rest),
  };
}

/** A tile in the picture, about its centre. */
export interface TileSpot extends Pose {
  /** In the order of its heading. */
  readonly faces: readonly [number, number];
  /** The side of a half-tile. */
  readonly size: number;
}

/** A line or a tree, zoomed to fit the felt. */
export interface BoardLayout {
  /** In the board's order. */
  readonly tiles: readonly TileSpot[];
  /** From each tile that is adrift to its parent. */
  readonly threads: readonly (readonly Point[])[];
  readonly chips: readonly Chip[];
  readonly legend: Legend | null;
}

export const READABLE_SIZE = WIDTH / 20;
const LARGEST_SIZE = 56;
const LARGEST_CHIP = 32;
const PADDING = 6;
const TAG_REACH = { across: 23, down: 11 };

function sizeToFit(bounds: Rect, area: Rect): number {
  const { width, height } = inset(area, PADDING);
  const size = Math.min(LARGEST_SIZE, width / bounds.width, height / bounds.height);
  // Few sizes make for few sprites, and a view that does not twitch at every move.
  const grain = size >= 48 ? 4 : size >= READABLE_SIZE ? 2 : 1;
  return Math.floor(size / grain) * grain;
}

/** Beside a chip that lies above or below its tile, and otherwise under it. */
function tagSpot({ x, y, radius }: Chip, tile: Point): Point {
  const rim = TAG_REACH.across + PADDING;
  if (Math.abs(y - tile.y) <= Math.abs(x - tile.x))
    return { x: Math.min(Math.max(x, rim), WIDTH - rim), y: y + radius + TAG_REACH.down };
  const aside = radius + TAG_REACH.across;
  return { x: x + aside < WIDTH - rim ? x + aside : x - aside, y };
}

/** Few heights make for few canvases, and a picture that does not change its shape at every move. */
const FELT = { least: 124, step: 48, rim: 20 };

/** The felt without the height that the tiles leave empty. They are no smaller on it. */
export function feltFor(scene: BoardScene, ends: readonly EndScene[], whole: Rect): Rect {
  const { tiles, chips, legend } = layBoard(scene, ends, whole);
  // A legend down the side needs all of the height.
  if (legend && legend.area.width < whole.width) return whole;
  const { y } = centreOf(legend?.rest ?? whole);
  const reaches = [
    ...tiles.map((tile) => Math.abs(tile.y - y) + boxAt(tile, 2 * tile.size, tile.size).reachY),
    ...chips.map((chip) => Math.abs(chip.y - y) + chip.radius),
    ...chips.map(({ tag }) => (tag ? Math.abs(tag.y - y) : 0)),
  ];
  const needed = 2 * (Math.max(0, ...reaches) + FELT.rim) + (legend?.area.height ?? 0);
  const steps = Math.max(0, Math.ceil((needed - FELT.least) / FELT.step));
  return { ...whole, height: Math.min(whole.height, FELT.least + steps * FELT.step) };
}

export function layBoard(scene: BoardScene, ends: readonly EndScene[], felt: Rect): BoardLayout {
  if (scene.board.length === 0) return { tiles: [], threads: [], chips: [], legend: null };
  const spread = spreadOf(scene);
  const marks = chipBoxes(spread, ends);
  const bounds = boundsOf([...spread.pieces, ...marks].map(({ box }) => box));
  // A line has height to spare, a tree width.
  const edge = layoutOf(scene).isLine ? 'bottom' : 'right';
  const small = sizeToFit(bounds, felt) < READABLE_SIZE;
  const legend = small && ends.length > 0 ? legendOf(ends, felt, edge) : null;
  const area = legend?.rest ?? felt;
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
  const threads = scene.board.flatMap(({ parent }, index) =>
    at(spread.pieces, index).adrift ? [[at(tiles, index), at(tiles, parent ?? 0)]] : [],
  );
  const chips = marks.map(({ end, box }, index): Chip => {
    const radius = Math.min(LARGEST_CHIP, Math.floor(box.reachX * size));
    const { label, closed, verdicts } = end;
    const chip = { ...zoom(box), radius, label, closed, verdicts };
    if (!end.counted) return chip;
    // A double has a chip for each open side, and counts once.
    const counts = marks.findIndex((mark) => mark.end === end) === index ? end.weight : 0;
    return { ...chip, tag: { ...tagSpot(chip, at(tiles, end.at)), counts } };
  });
  return { tiles, threads, chips, legend };
}
