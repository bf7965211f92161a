import { at, range } from '../../base/list.ts';
import type { Rules } from '../../engine/index.ts';
import type { Rect } from './geometry.ts';

// Sizes from here on are in pixels.

/** Twice a phone's width, so that pictures are sharp there and cost no more than they must. */
export const WIDTH = 720;
export const TABLE_HEIGHT = (WIDTH * 3) / 4;
export const MARGIN = 6;
export const INNER_WIDTH = WIDTH - 2 * MARGIN;

const CARD_HEIGHT = 52;
const WIDEST_CARD = 336;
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

/** How many cards lie in the bottom row, the reader's among them. */
const seatsBelow = (seats: number): number => (seats <= 5 ? 1 : seats <= 7 ? 3 : 4);

const cardsIn = (row: Rect, count: number): Rect[] =>
  count > 1 ? columns(row, count) : [{ ...row, x: (WIDTH - WIDEST_CARD) / 2, width: WIDEST_CARD }];

/**
 * The reader sits in the middle of the bottom row, and the others follow round the felt, which puts
 * a partner opposite. The felt has its greatest height here: see `feltFor`.
 */
export function frameOf(seats: number, direction: Rules['direction'], reader = 0): Frame {
  const below = seatsBelow(seats);
  const footer = band(TABLE_HEIGHT - MARGIN - FOOTER_HEIGHT, FOOTER_HEIGHT);
  const topRow = band(MARGIN, CARD_HEIGHT);
  const bottomRow = band((below > 1 ? footer.y : TABLE_HEIGHT) - MARGIN - CARD_HEIGHT, CARD_HEIGHT);
  const clockwise = [...cardsIn(bottomRow, below).reverse(), ...cardsIn(topRow, seats - below)];
  const cards = range(seats).map((seat) => {
    const card = at(clockwise, (seat - reader + seats + (below >> 1)) % seats);
    return direction === 'clockwise' ? card : { ...card, x: WIDTH - card.x - card.width };
  });
  const caption =
    below > 1
      ? { ...footer, width: INNER_WIDTH / 2 }
      : { ...bottomRow, width: (INNER_WIDTH - WIDEST_CARD) / 2 - MARGIN };
  const top = CARD_HEIGHT + 2 * MARGIN;
  return {
    height: TABLE_HEIGHT,
    felt: band(top, bottomRow.y - MARGIN - top),
    cards,
    caption,
    counts: { ...caption, x: WIDTH - MARGIN - caption.width },
  };
}
