import { at } from '../../base/list.ts';
import { isDouble, layoutOf, type Rules } from '../../engine/index.ts';
import { cheapest, EAST, leastGap, type Pose, WEST } from './geometry.ts';
import type { Shape } from './openings.ts';
import {
  CLEARANCE,
  crosswise,
  elbow,
  facesOf,
  flank,
  lead,
  type Piece,
  reversed,
  type Side,
  type Spread,
  straight,
} from './piece.ts';

// A line has two arms. One runs east and winds down the table, the other west and winds up it, so
// they never meet and no tile ever has to move.

/** How far from the middle a row runs before it turns, so that a full set fills the felt. */
const ROW_REACH: Record<Rules['set'], number> = { 6: 8, 9: 9, 12: 12, 15: 14, 18: 17 };

/** Rows are a tile apart, so a double steps aside from one in the next row. */
const SLIDES = [0, 0.25, -0.25, 0.5, -0.5];

interface Arm {
  /** The index of its last tile. */
  readonly at: number;
  readonly number: number;
  readonly last: Piece;
  /** The way that it turns next. */
  readonly side: Side;
  /** Its last tile lies beyond a double. At a corner, that is already a row further on. */
  readonly pastDouble: boolean;
}

const alongRow = ({ heading }: Pose): boolean => heading === EAST || heading === WEST;

const mustTurn = ({ tip }: Piece, reach: number): boolean =>
  !alongRow(tip) || (tip.heading === EAST ? tip.x : -tip.x) + 2 > reach;

/** Where the next tile starts, unless it is a double. */
function portOf({ last, side, pastDouble }: Arm, reach: number): Pose {
  const sideways = last.crosswise || (pastDouble && !alongRow(last.tip));
  return sideways && mustTurn(last, reach) ? flank(last, side) : last.tip;
}

function nextPlain(arm: Arm, reach: number): Piece {
  const port = portOf(arm, reach);
  return port === arm.last.tip && mustTurn(arm.last, reach)
    ? elbow(port, arm.side)
    : straight(port);
}

function nextDouble({ at: parent, last }: Arm, pieces: readonly Piece[]): Piece {
  const others = pieces.toSpliced(parent, 1).map(({ box }) => box);
  const slid = SLIDES.map((slide) => crosswise(last.tip, slide));
  return cheapest(slid, ({ box }) => -Math.min(leastGap(box, others), CLEARANCE)) ?? at(slid, 0);
}

export function spreadLine(shape: Shape): Spread {
  const { board, set } = shape;
  const liesAcross = (index: number): boolean =>
    isDouble(at(board, index).tile) && layoutOf(shape).shapeOfDouble(board, index) !== 'in-line';
  const reach = ROW_REACH[set];
  const first = lead(liesAcross(0));
  const [west, east] = facesOf(at(board, 0));
  const pieces = [first];
  const arms: Arm[] = [
    { at: 0, number: east, last: first, side: 1, pastDouble: false },
    { at: 0, number: west, last: reversed(first), side: 1, pastDouble: false },
  ];
  for (const laid of board.slice(1)) {
    const index = arms.findIndex(
      (arm) => arm.at === laid.parent && arm.number === (laid.on ?? laid.joint),
    );
    const arm = at(arms, index);
    const piece = liesAcross(pieces.length) ? nextDouble(arm, pieces) : nextPlain(arm, reach);
    const cornered = !alongRow(arm.last.tip) && alongRow(piece.tip);
    arms[index] = {
      at: pieces.length,
      number: facesOf(laid)[1],
      last: piece,
      side: cornered ? (-arm.side as Side) : arm.side,
      pastDouble: arm.last.crosswise,
    };
    pieces.push(piece);
  }
  return {
    pieces,
    vacancies: arms.map((arm) => ({ at: arm.at, number: arm.number, ports: [portOf(arm, reach)] })),
  };
}
