import { at, range } from '../../base/list.ts';
import { centreOf, inset, type Point, type Rect } from '../layout/geometry.ts';
import type { Player, SeatScene, Team } from '../scene.ts';
import { paintFace } from './face.ts';
import { nameOf } from './legible.ts';
import { icon, line, panel } from './shapes.ts';
import type { Context2D } from './sprites.ts';
import { fits, type Style, write } from './text.ts';
import { CARD_RADIUS, COLOUR, INKS, type Inks, TEAM_COLOURS } from './theme.ts';

type Stroke = readonly [x1: number, y1: number, x2: number, y2: number];

const ROOM = { middle: 0.58, reach: 0.28 };

/** In the order of drawing, within a square from -1 to 1: a large cross, then a small one in each room. */
const STROKES: readonly Stroke[] = [
  [0, -1, 0, 1],
  [-1, 0, 1, 0],
  ...range(4).flatMap((room): Stroke[] => {
    const [x, y] = [room % 2 ? ROOM.middle : -ROOM.middle, room < 2 ? -ROOM.middle : ROOM.middle];
    const { reach } = ROOM;
    return [
      [x - reach, y - reach, x + reach, y + reach],
      [x + reach, y - reach, x - reach, y + reach],
    ];
  }),
];

/**
 * A tally of so many strokes, ending at `to`. If it needs more than `most` houses, only the last is
 * drawn. Returns its width.
 */
function paintHouses(
  ctx: Context2D,
  strokes: number,
  to: Point,
  { size, most, inks }: { size: number; most: number; inks: Inks },
): number {
  const begun = Math.ceil(strokes / STROKES.length);
  const shown = range(begun).slice(begun > most ? -1 : 0);
  const [half, pitch] = [size / 2, size + 7];
  for (const house of shown) {
    const x = to.x - (begun - house) * pitch + half;
    for (const [x1, y1, x2, y2] of STROKES.slice(0, strokes - house * STROKES.length)) {
      const from = { x: x + x1 * half, y: to.y + y1 * half };
      line(ctx, [from, { x: x + x2 * half, y: to.y + y2 * half }], size / 13, inks.star);
    }
  }
  return shown.length * pitch;
}

const BADGE = { width: 26, height: 23, pitch: 31 };

/** One side's cards and badges are round and the other's square, for those who cannot tell the colours. */
const lookOf = ({ index }: Team): { colour: string; isRound: boolean } => ({
  colour: at(TEAM_COLOURS, index),
  isRound: index === 0,
});

function paintBadge(
  ctx: Context2D,
  label: string,
  { x, y }: Point,
  colour: string,
  radius: number,
): void {
  const letter = { size: 20, colour: COLOUR.ink, width: BADGE.width, align: 'centre' } as const;
  panel(ctx, { ...BADGE, x, y: y - 12 }, radius, colour);
  write(ctx, label, { x: x + BADGE.width / 2, y }, letter);
}

const ROBOT_WIDTH = 27;
const FACE = { small: 26, large: 46 };

const marksWidth = ({ team, train, computer }: Player): number =>
  (team ? BADGE.pitch : 0) + (train ? BADGE.pitch : 0) + (computer ? ROBOT_WIDTH : 0);

/** The letters of its train and team, the computer's mark and the name, within `style.width`. */
export function paintName(
  ctx: Context2D,
  player: Player,
  from: Point,
  style: Style & { width: number },
): void {
  const { y } = from;
  let { x } = from;
  if (player.train) {
    paintBadge(ctx, player.train, { x, y }, COLOUR.gold, 7);
    x += BADGE.pitch;
  }
  if (player.team) {
    const { colour, isRound } = lookOf(player.team);
    paintBadge(ctx, player.team.label, { x, y }, colour, isRound ? BADGE.height / 2 : 0);
    x += BADGE.pitch;
  }
  if (player.computer) {
    const spot = { x: x + 12, y: y - 1 };
    if (player.face) paintFace(ctx, player.face, spot, FACE.small);
    else icon(ctx, 'robot', spot, 10, style.colour);
    x += ROBOT_WIDTH;
  }
  const room = { ...style, width: style.width - (x - from.x) };
  // Beside its mark, a computer's number says more than its name cut short.
  const short = player.computer && player.names.find((name) => fits(name, room));
  write(ctx, short || nameOf(player.names), { x, y }, room);
}

const HOUSES_ON_CARD = 3;

/** The score behind a star, a minus sign or its houses, ending at `to`. Returns their width. */
export function paintScore(
  ctx: Context2D,
  { score, penalty, strokes }: Player,
  to: Point,
  size: number,
  inks: Inks,
): number {
  if (!score) return 0;
  const width = write(ctx, score, to, { size, colour: inks.text, width: 3 * size, align: 'right' });
  if (strokes) {
    const look = { size: size + 2, most: size >= CARDS.wide.score ? HOUSES_ON_CARD : 1, inks };
    return width + paintHouses(ctx, strokes, { ...to, x: to.x - width }, look) + 4;
  }
  const radius = size / 3;
  const spot = { x: to.x - width - radius - 1, y: to.y };
  icon(ctx, penalty ? 'penalty' : 'star', spot, radius, penalty ? inks.note : inks.star);
  return width + 2 * radius + 6;
}

const BACK = { width: 9, height: 17, pitch: 11 };

/** The backs of the tiles held, as many as there is room for, then their number. Returns the width. */
function paintHeld(
  ctx: Context2D,
  held: number,
  room: number,
  { x, y }: Point,
  inks: Inks,
): number {
  const backs = Math.min(held, room);
  for (const back of range(backs)) {
    panel(ctx, { ...BACK, x: x + 1 + back * BACK.pitch, y: y - 9 }, 2.5, inks.muted);
  }
  const width = backs * BACK.pitch + 3;
  return width + write(ctx, `${held}`, { x: x + width, y }, { size: 22, colour: inks.text });
}

/** On a wide card the score stands beside both lines; on a narrow one, beside the name. */
const CARDS = {
  wide: { padding: 12, name: 25, score: 32, backs: 10 },
  narrow: { padding: 8, name: 23, score: 22, backs: 7 },
};

/** What three digits and their star take on a narrow card. */
const SCORE_ROOM = 62;
const BACKS_BESIDE_SCORE = 5;

const NAME_BESIDE_NOTE = 116;
const HELD_WIDTH = 46;

function paintNote(
  ctx: Context2D,
  { notes }: SeatScene,
  from: Point,
  width: number,
  inks: Inks,
): void {
  const style = { size: 20, colour: inks.note, width };
  write(ctx, notes.find((note) => fits(note, style)) ?? notes.at(-1) ?? '', from, style);
}

function paintLines(ctx: Context2D, seat: SeatScene, card: Rect, inks: Inks): void {
  const wide = card.width > 250;
  const sizes = wide ? CARDS.wide : CARDS.narrow;
  const middle = Math.round(card.y + card.height / 2);
  const [upper, lower] = [middle - 11, middle + 13];
  const [left, right] = [card.x + sizes.padding, card.x + card.width - sizes.padding];

  const nameAt = { x: left + (seat.isTurn ? 19 : 0), y: upper };
  if (seat.isTurn) icon(ctx, 'arrow', { x: left + 7, y: upper }, 9, COLOUR.felt);
  const hasNote = seat.notes.length > 0;
  const name = { size: sizes.name, colour: inks.text };
  const besideScore = right - SCORE_ROOM - nameAt.x - marksWidth(seat);
  // On a narrow card a long name takes the upper line, unless a note needs the lower one.
  const drops = !wide && !hasNote && !fits(nameOf(seat.names), { ...name, width: besideScore });
  const scoreAt = { x: right, y: wide ? middle : drops ? lower : upper };
  const beforeScore = right - paintScore(ctx, seat, scoreAt, sizes.score, inks);
  paintName(ctx, seat, nameAt, { ...name, width: (drops ? right : beforeScore) - nameAt.x });

  const backs = hasNote ? 1 : drops ? BACKS_BESIDE_SCORE : sizes.backs;
  const held = paintHeld(ctx, seat.held, backs, { x: left, y: lower }, inks);
  const noteAt = { x: left + held + sizes.padding - 3, y: lower };
  const width = (wide ? beforeScore : right + 3) - noteAt.x;
  paintNote(ctx, seat, noteAt, width, inks);
}

/** A card too low for two lines: the name, then the tiles held, the note and the score. */
function paintOneLine(ctx: Context2D, seat: SeatScene, card: Rect, inks: Inks): void {
  const { y } = centreOf(card);
  const [left, right] = [card.x + 6, card.x + card.width - 6];
  const beforeScore = right - paintScore(ctx, seat, { x: right, y }, CARDS.narrow.score, inks);
  const width = seat.notes.length > 0 ? NAME_BESIDE_NOTE : beforeScore - left - HELD_WIDTH;
  paintName(ctx, seat, { x: left, y }, { size: 22, colour: inks.text, width });
  const x = left + width + paintHeld(ctx, seat.held, 1, { x: left + width, y }, inks) + 4;
  paintNote(ctx, seat, { x, y }, beforeScore - x, inks);
}

/** Only the widest cards have room for a face beside both lines. */
const PORTRAIT_CARD = 320;
const LOW_CARD = 47;
const RIM = 3;

/** Returns the room within it. */
function paintCard(ctx: Context2D, { team }: SeatScene, card: Rect, inks: Inks): Rect {
  if (!team) {
    panel(ctx, card, CARD_RADIUS, inks.card);
    return card;
  }
  const { colour, isRound } = lookOf(team);
  const radius = isRound ? card.height / 2 : 0;
  panel(ctx, inset(card, 0, 1 - RIM), radius, colour);
  panel(ctx, inset(card, RIM, 1), Math.max(0, radius - RIM), inks.card);
  return inset(card, isRound ? 8 : RIM, 0);
}

export function paintSeat(ctx: Context2D, seat: SeatScene, whole: Rect): void {
  const inks = seat.isTurn ? INKS.lit : INKS.plain;
  const card = paintCard(ctx, seat, whole, inks);
  if (whole.height < LOW_CARD) paintOneLine(ctx, seat, card, inks);
  else if (seat.face && card.width >= PORTRAIT_CARD) {
    paintFace(ctx, seat.face, { x: card.x + 32, y: card.y + card.height / 2 }, FACE.large);
    const rest = { ...card, x: card.x + FACE.large + 6, width: card.width - FACE.large - 6 };
    paintLines(ctx, { ...seat, computer: false }, rest, inks);
  } else paintLines(ctx, seat, card, inks);
}
