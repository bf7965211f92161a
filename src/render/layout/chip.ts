import { at } from '../../base/list.ts';
import type { EndScene } from '../scene.ts';
import {
  type Box,
  boxAt,
  centreOf,
  cheapest,
  EAST,
  leastGap,
  type Point,
  type Pose,
  type Rect,
  shift,
} from './geometry.ts';
import type { Spread } from './piece.ts';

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
export function chipBoxes(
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

export function legendOf(ends: readonly EndScene[], felt: Rect, edge: 'bottom' | 'right'): Legend {
  if (edge === 'bottom') return alongBottom(ends, felt);
  const { area, chips, rest } = alongBottom(ends, transposed(felt));
  return {
    area: transposed(area),
    chips: chips.map((chip) => ({ ...chip, x: chip.y, y: chip.x })),
    rest: transposed(rest),
  };
}
