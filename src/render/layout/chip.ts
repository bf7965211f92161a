import { at } from '../../base/list.ts';
import type { EndScene } from '../scene.ts';
import {
  type Box,
  boxAt,
  cheapest,
  EAST,
  leastGap,
  type Point,
  type Pose,
  step,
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
    boxAt(step(port, DISTANCE * scale), 2 * RADIUS * scale, 2 * RADIUS * scale);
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
