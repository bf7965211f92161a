import { at } from '../../base/list.ts';
import { layoutOf } from '../../engine/parts/layout.ts';
import type { BoardScene, EndScene } from '../scene.ts';
import { type Chip, chipBoxes, type Legend, legendOf } from './chip.ts';
import { WIDTH } from './frame.ts';
import { boundsOf, centreOf, inset, type Point, type Pose, type Rect } from './geometry.ts';
import { facesOf } from './piece.ts';
import { spreadOf } from './spread.ts';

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
const LARGEST_SIZE = 68;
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
