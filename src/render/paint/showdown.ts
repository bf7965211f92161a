import { at } from '../../base/list.ts';
import { band, columns, MARGIN, WIDTH } from '../layout/frame.ts';
import { bottomOf, centreOf, inset, type Rect } from '../layout/geometry.ts';
import { type Rack, rackFor, stand } from '../layout/rack.ts';
import type { Player, ShowdownScene, ShownHand } from '../scene.ts';
import { paintFelt } from './board.ts';
import { paintConfetti, paintRibbon } from './celebration.ts';
import { feltOf } from './felt.ts';
import { nameOf } from './legible.ts';
import type { Picture } from './picture.ts';
import { paintName, paintScore } from './seat.ts';
import { icon, panel } from './shapes.ts';
import type { Context2D } from './sprites.ts';
import { write, writeWithin } from './text.ts';
import { CARD_RADIUS, COLOUR, INKS } from './theme.ts';
import { paintTile } from './tile.ts';

const NAME_HEIGHT = 42;
const PADDING = 14;
const WINNER = { icon: 'crown', colour: COLOUR.gold } as const;
const TO_MOVE = { icon: 'arrow', colour: COLOUR.ivory } as const;

const shownHandHeight = (rack: Rack): number => NAME_HEIGHT + rack.height + 8;

function paintNameLine(ctx: Context2D, hand: ShownHand, area: Rect, indent: number): void {
  const y = area.y + NAME_HEIGHT / 2 + 3;
  const left = area.x + PADDING + indent;
  let right = area.x + area.width - PADDING;
  right -= paintScore(ctx, hand, { x: right, y }, 26, INKS.plain);
  if (hand.tiles.length > 0) {
    const style = { size: 22, colour: COLOUR.muted, width: 110, align: 'right' } as const;
    right -= 10 + write(ctx, hand.count, { x: right - 4, y }, style);
  }
  paintName(ctx, hand, { x: left, y }, { size: 25, colour: COLOUR.text, width: right - left });
}

/** A seat's card with its tiles face up. Without tiles, its count takes their place. */
function paintShownHand(
  ctx: Context2D,
  hand: ShownHand,
  area: Rect,
  rack: Rack,
  set: number,
): void {
  const mark = hand.winner ? WINNER : hand.isTurn ? TO_MOVE : null;
  if (mark) panel(ctx, area, CARD_RADIUS + 3, mark.colour);
  panel(ctx, inset(area, mark ? 3 : 0), CARD_RADIUS, COLOUR.card);
  if (mark) icon(ctx, mark.icon, { x: area.x + 25, y: area.y + 23 }, 12, mark.colour);
  paintNameLine(ctx, hand, area, mark ? 28 : 0);

  const shelf = { ...inset(area, PADDING, 0), y: area.y + NAME_HEIGHT, height: rack.height };
  if (hand.tiles.length === 0) {
    writeWithin(ctx, hand.count, shelf, { size: 36, colour: mark?.colour ?? COLOUR.muted });
  }
  const spots = stand(hand.tiles, rack, { x: centreOf(shelf).x, y: shelf.y });
  for (const spot of spots) paintTile(ctx, spot, set);
}

const RIBBON_HEIGHT = 92;
const HEADLINE_HEIGHT = 56;
const CAPTION_HEIGHT = 32;
const FELT_HEIGHT = 390;
const RACK_ROOM = { tallest: 200, largest: 40, comfortable: 26 };
/** Where the height is limited: the least that a board needs, and the most for all rows of tiles. */
const LEAST_FELT = 170;
const racksHeight = (rows: number): number => 40 + 30 * rows;
const HEADLINE_STYLE = { size: 38, colour: COLOUR.text };
const CAPTION_STYLE = { size: 23, colour: COLOUR.muted, align: 'centre' } as const;
/** Longer hands get the picture's whole width. */
const MOST_SIDE_BY_SIDE = 20;

const MOST_BESIDE_BOARD = 4;

/** Beside a board that must stay, a large table shows the hands of whoever moves or has won. */
function shownHands({ hands, keepsBoard }: ShowdownScene): readonly ShownHand[] {
  if (!keepsBoard || hands.length <= MOST_BESIDE_BOARD) return hands;
  const marked = hands.filter(({ isTurn, winner }) => isTurn || winner);
  return (marked.length > 0 ? marked : hands).slice(0, 2);
}

/** Every hand's tiles are the same size, so that hands can be compared by eye. */
function layHands(scene: ShowdownScene, top: number): { rack: Rack; areas: Rect[] } {
  const [hands, limit] = [shownHands(scene), scene.height];
  const most = Math.max(...hands.map(({ tiles }) => tiles.length));
  const across = most > MOST_SIDE_BY_SIDE && limit === undefined ? 1 : 2;
  const row = columns(band(top, 0), across);
  const rows = Math.ceil(hands.length / across);
  const tallest = limit === undefined ? RACK_ROOM.tallest : racksHeight(rows) / rows;
  const rack = rackFor(most, { ...RACK_ROOM, tallest, width: at(row, 0).width - 16 });
  const height = shownHandHeight(rack);
  const areas = hands.map((_, seat) => ({
    // An odd one out takes the whole row.
    ...(seat % across === 0 && seat === hands.length - 1 ? band(top, 0) : at(row, seat % across)),
    y: top + Math.floor(seat / across) * (height + MARGIN),
    height,
  }));
  return { rack, areas };
}

export const headlineOf = (headline: string, players: readonly Pick<Player, 'names'>[]): string =>
  headline.replace(/\{(\d)\}/g, (_, seat: string) => nameOf(at(players, Number(seat)).names));

/** Within a limit, the board takes the room that the hands leave, if that is enough. */
function layFelt(scene: ShowdownScene, top: number): ReturnType<typeof feltOf> | null {
  const board = { ...scene, players: scene.hands };
  if (scene.height === undefined) return feltOf(board, top, FELT_HEIGHT);
  const room = scene.height - bottomOf(at(layHands(scene, top).areas, -1)) - 2 * MARGIN;
  if (scene.keepsBoard) return feltOf(board, top, Math.max(room, LEAST_FELT));
  const table = room >= LEAST_FELT ? feltOf(board, top, room) : null;
  return table && table.felt.height <= room ? table : null;
}

/** The height without a board. */
export function leastShowdownHeight(seats: number, hasRibbon: boolean): number {
  const rows = Math.ceil(seats / 2);
  const top = (hasRibbon ? RIBBON_HEIGHT : 0) + HEADLINE_HEIGHT + CAPTION_HEIGHT + 2 * MARGIN;
  return top + racksHeight(rows) + rows * (NAME_HEIGHT + 8 + MARGIN);
}

export function showdownPicture(scene: ShowdownScene): Picture {
  const ribbon = band(MARGIN, scene.celebration ? RIBBON_HEIGHT : 0);
  const headline = band(bottomOf(ribbon), scene.headline ? HEADLINE_HEIGHT : 0);
  const caption = band(bottomOf(headline) - 8, scene.caption ? CAPTION_HEIGHT : 0);
  const table = layFelt(scene, bottomOf(caption) + 8);
  const { rack, areas } = layHands(scene, bottomOf(table?.felt ?? caption) + MARGIN);
  return {
    height: bottomOf(at(areas, -1)) + MARGIN,
    paint(ctx) {
      if (table) paintFelt(ctx, table.felt);
      if (scene.celebration) {
        if (table) paintConfetti(ctx, inset(table.felt, 12));
        paintConfetti(ctx, { x: 0, y: 4, width: WIDTH, height: ribbon.height - 8 });
        paintRibbon(ctx, scene.celebration, ribbon);
      }
      const words = headlineOf(scene.headline, scene.hands);
      if (words) writeWithin(ctx, words, inset(headline, 12, 0), HEADLINE_STYLE);
      write(ctx, scene.caption, centreOf(caption), { ...CAPTION_STYLE, width: caption.width });
      table?.paint(ctx);
      for (const [seat, hand] of shownHands(scene).entries())
        paintShownHand(ctx, hand, at(areas, seat), rack, scene.set);
    },
  };
}
