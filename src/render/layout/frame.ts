import { range } from '../../base/list.ts';
import type { Rules } from '../../engine/index.ts';
import type { Rect } from './geometry.ts';

// Sizes from here on are in pixels.

/** Twice a phone's width, so that pictures are sharp there and cost no more than they must. */
export const WIDTH = 720;
export const TABLE_HEIGHT = (WIDTH * 3) / 4;
export const MARGIN = 6;
export const INNER_WIDTH = WIDTH - 2 * MARGIN;

const CARD_HEIGHT = 52;
const CORNER_CARD_WIDTH = 268;
const FOOTER_HEIGHT = 32;

/** Where the parts around the felt go. */
export interface Frame {
  readonly height: number;
  readonly felt: Rect;
  /** By seat. */
  readonly cards: readonly Rect[];
  readonly caption: Rect;
  /** For the boneyard and the sum of the ends. */
  readonly counts: Rect;
}

export const band = (y: number, height: number): Rect => ({
  x: MARGIN,
  y,
  width: INNER_WIDTH,
  height,
});

/** Equal parts side by side, a margin apart. */
export function columns(row: Rect, count: number): Rect[] {
  const pitch = (row.width + MARGIN) / count;
  return range(count).map((index) => ({
    ...row,
    x: Math.round(row.x + index * pitch),
    width: Math.floor(pitch - MARGIN),
  }));
}

const between = (top: number, bottom: number): Rect =>
  band(top + MARGIN, bottom - top - 2 * MARGIN);

const TOP_ROW = band(MARGIN, CARD_HEIGHT);
const BELOW_TOP_ROW = MARGIN + CARD_HEIGHT;

/** Three or four sit at the corners, partners opposite, which leaves room for words between them. */
function cornerFrame(seats: number): Frame {
  const bottomRow = band(TABLE_HEIGHT - MARGIN - CARD_HEIGHT, CARD_HEIGHT);
  const left = { x: MARGIN, width: CORNER_CARD_WIDTH };
  const right = { ...left, x: WIDTH - MARGIN - CORNER_CARD_WIDTH };
  const middle = { x: 2 * MARGIN + left.width, width: right.x - left.width - 3 * MARGIN };
  const corners = [
    { ...TOP_ROW, ...left },
    { ...TOP_ROW, ...right },
    { ...bottomRow, ...right },
    { ...bottomRow, ...left },
  ];
  return {
    height: TABLE_HEIGHT,
    felt: between(BELOW_TOP_ROW, bottomRow.y),
    cards: corners.slice(0, seats),
    caption: { ...TOP_ROW, ...middle },
    counts: { ...bottomRow, ...middle },
  };
}

/** Two sit side by side at the top; five or more fill the top and the bottom. */
function rowFrame(seats: number): Frame {
  const footer = band(TABLE_HEIGHT - MARGIN - FOOTER_HEIGHT, FOOTER_HEIGHT);
  const bottomRow = band(footer.y - MARGIN - CARD_HEIGHT, CARD_HEIGHT);
  const below = seats > 2 ? Math.floor(seats / 2) : 0;
  const captionWidth = INNER_WIDTH / 2;
  return {
    height: TABLE_HEIGHT,
    felt: between(BELOW_TOP_ROW, below > 0 ? bottomRow.y : footer.y),
    cards: [...columns(TOP_ROW, seats - below), ...columns(bottomRow, below).reverse()],
    caption: { ...footer, width: captionWidth },
    counts: { ...footer, x: MARGIN + captionWidth, width: captionWidth },
  };
}

export function frameOf(seats: number, direction: Rules['direction']): Frame {
  const frame = seats === 3 || seats === 4 ? cornerFrame(seats) : rowFrame(seats);
  if (direction === 'clockwise') return frame;
  return {
    ...frame,
    cards: frame.cards.map((card) => ({ ...card, x: WIDTH - card.x - card.width })),
  };
}
