import { halves, type Laid, otherHalf } from '../../engine/index.ts';
import { type Box, boxAt, carry, EAST, type Pose, QUARTER, shift } from './geometry.ts';

// The ways in which one tile can lie against another. Lengths are in half-tiles. A port is a pose
// on a tile's edge, facing out.

/** Where a tile lies. Its box heads from the half that touches its parent to the other half. */
export interface Piece {
  readonly box: Box;
  /** The port straight on from it. */
  readonly tip: Pose;
  readonly crosswise: boolean;
  /** It found no room at its parent, and is tied to it by a thread. */
  readonly adrift?: boolean;
}

/** Room for one more tile. */
export interface Vacancy {
  /** The index of the tile that it belongs to. */
  readonly at: number;
  readonly number: number;
  /** Where the next tile could start, best first. */
  readonly ports: readonly Pose[];
  /** A double's short end, which takes no tile until both its long sides have one. */
  readonly waits?: boolean;
}

/** A board laid out, with a piece for each of its tiles. */
export interface Spread {
  readonly pieces: readonly Piece[];
  readonly vacancies: readonly Vacancy[];
}

export const SIDES = [1, -1] as const;
/** Right or left. */
export type Side = (typeof SIDES)[number];

/** Tiles closer than this would seem to be joined. */
export const CLEARANCE = 0.2;

export const straight = (port: Pose): Piece => ({
  box: boxAt(shift(port, 1), 2, 1),
  tip: shift(port, 2),
  crosswise: false,
});

/** A double. It may slide to the right without moving the line that runs through it. */
export const crosswise = (port: Pose, slide = 0): Piece => ({
  box: boxAt(shift(port, 0.5, slide, QUARTER), 2, 1),
  tip: shift(port, 1),
  crosswise: true,
});

/** One half at the port, the other round the corner. */
export const elbow = (port: Pose, side: Side): Piece =>
  straight(shift(port, 0.5, -side / 2, side * QUARTER));

/** The port beside a tile's far half, or at a double's short end. */
export const flank = (piece: Piece, side: Side): Pose =>
  piece.crosswise
    ? shift(piece.box, side, 0, side > 0 ? 0 : 2 * QUARTER)
    : shift(piece.tip, -0.5, side / 2, side * QUARTER);

/** The port at a double's far corner, from which a chicken's toe fans out. */
export const toe = ({ tip }: Piece, side: Side): Pose =>
  shift(shift(tip, 0, side, side), 0, side / 6);

/** A port turned by an eighth, hinged on its corner. */
export const veer = (port: Pose, side: Side): Pose =>
  shift(shift(port, 0, side / 2, side), 0, -side / 2);

/** A piece that is fixed to `from`, once that is taken to `to`. */
export const carried = ({ box, tip, crosswise, adrift }: Piece, from: Pose, to: Pose): Piece => ({
  box: boxAt(carry(box, from, to), box.length, box.breadth),
  tip: carry(tip, from, to),
  crosswise,
  adrift,
});

/** The first tile, centred on the origin. */
export const lead = (across: boolean): Piece =>
  across ? crosswise({ x: -0.5, y: 0, heading: EAST }) : straight({ x: -1, y: 0, heading: EAST });

/** The first tile as seen from its other end. */
export const reversed = (piece: Piece): Piece =>
  piece.crosswise
    ? crosswise(shift(piece.tip, 0, 0, 2 * QUARTER))
    : straight(shift(piece.tip, 0, 0, 2 * QUARTER));

/** A tile's numbers in the order of its heading. */
export const facesOf = ({ tile, joint }: Laid): readonly [number, number] =>
  joint === null ? halves(tile) : [joint, otherHalf(tile, joint)];
