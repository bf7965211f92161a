import { at } from '../../engine/list.ts';
import type { Point, Rect } from '../layout/geometry.ts';
import type { Player, SeatScene } from '../scene.ts';
import { nameOf } from './legible.ts';
import { icon, panel } from './shapes.ts';
import type { Pen } from './sprites.ts';
import { type Style, write } from './text.ts';
import { COLOUR, TEAM_COLOURS } from './theme.ts';

export const CARD_RADIUS = 12;

/** The seat to move has a light card, so its inks are dark. */
export const inksOf = (
  isTurn: boolean,
): Record<'card' | 'text' | 'muted' | 'note' | 'star', string> =>
  isTurn
    ? {
        card: COLOUR.ivory,
        text: COLOUR.ink,
        muted: COLOUR.inkMuted,
        note: COLOUR.coralInk,
        star: COLOUR.goldShade,
      }
    : {
        card: COLOUR.card,
        text: COLOUR.text,
        muted: COLOUR.muted,
        note: COLOUR.coral,
        star: COLOUR.gold,
      };

/** The team's badge, the computer's mark and the name, within `style.width`. */
export function paintName(
  pen: Pen,
  player: Player,
  from: Point,
  style: Style & { width: number },
): void {
  const { y } = from;
  let { x } = from;
  if (player.team) {
    panel(
      pen,
      { x, y: y - 12, width: 26, height: 24 },
      7,
      at(TEAM_COLOURS, player.team.index % TEAM_COLOURS.length),
    );
    write(
      pen,
      player.team.label,
      { x: x + 13, y },
      { size: 20, colour: COLOUR.ink, width: 26, align: 'centre' },
    );
    x += 31;
  }
  if (player.computer) {
    icon(pen, 'robot', { x: x + 10, y: y - 1 }, 10, style.colour);
    x += 25;
  }
  write(pen, nameOf(player.names), { x, y }, { ...style, width: style.width - (x - from.x) });
}

/** A star and the score, ending at `to`. Returns their width. */
export function paintScore(
  pen: Pen,
  score: string,
  to: Point,
  size: number,
  isTurn: boolean,
): number {
  if (!score) return 0;
  const inks = inksOf(isTurn);
  const width = write(pen, score, to, { size, colour: inks.text, width: 3 * size, align: 'right' });
  const radius = size / 3;
  icon(pen, 'star', { x: to.x - width - radius - 1, y: to.y }, radius, inks.star);
  return width + 2 * radius + 6;
}

export function paintSeat(pen: Pen, seat: SeatScene, card: Rect): void {
  const inks = inksOf(seat.isTurn);
  const roomy = card.width > 250;
  const middle = card.y + card.height / 2;
  const [upper, lower] = [middle - 11, middle + 14];
  const right = card.x + card.width - (roomy ? 12 : 7);
  const left = card.x + (roomy ? 12 : 8);
  panel(pen, card, CARD_RADIUS, inks.card);
  const scoreWidth = paintScore(
    pen,
    seat.score,
    { x: right, y: roomy ? middle : upper },
    roomy ? 32 : 22,
    seat.isTurn,
  );
  const pointer = seat.isTurn ? 19 : 0;
  if (seat.isTurn) icon(pen, 'arrow', { x: left + 7, y: upper }, 9, COLOUR.felt);
  paintName(
    pen,
    seat,
    { x: left + pointer, y: upper },
    {
      size: roomy ? 25 : 23,
      colour: inks.text,
      width: right - left - pointer - scoreWidth,
    },
  );
  icon(pen, 'tile', { x: left + 6, y: lower - 1 }, 9.5, inks.muted);
  const held =
    15 + write(pen, `${seat.held}`, { x: left + 15, y: lower }, { size: 22, colour: inks.text });
  const noteAt = left + held + (roomy ? 9 : 5);
  write(
    pen,
    seat.note,
    { x: noteAt, y: lower - 1 },
    {
      size: 20,
      colour: inks.note,
      width: right - noteAt - (roomy ? scoreWidth : 0),
    },
  );
}
