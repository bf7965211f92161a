import { at, range } from '../../base/list.ts';
import { band, columns, MARGIN, WIDTH } from '../layout/frame.ts';
import { bottomOf, centreOf, inset, type Point, type Rect } from '../layout/geometry.ts';
import type { RatedPlayer, SideScene, VictoryScene } from '../scene.ts';
import { paintFelt } from './board.ts';
import { paintConfetti, paintRibbon } from './celebration.ts';
import { feltOf } from './felt.ts';
import type { Picture } from './picture.ts';
import { paintName } from './seat.ts';
import { disc, fill, icon, line, panel } from './shapes.ts';
import { headlineOf } from './showdown.ts';
import type { Context2D } from './sprites.ts';
import { widthOf, write, writeWithin } from './text.ts';
import { CARD_RADIUS, COLOUR } from './theme.ts';

/** By place. */
// biome-ignore format: a table
const SIDE_COLOURS = [
  COLOUR.gold, COLOUR.sky, COLOUR.coral, COLOUR.sum, '#c9a7ff', COLOUR.silver, '#ffa1c4', COLOUR.bronze,
];
const MOST_LABELS = 12;

const sideColour = (place: number): string => at(SIDE_COLOURS, place);

/** Each side's total from nothing to the last round. The best side's line lies on top. */
function paintRoundsGraph(
  ctx: Context2D,
  label: string,
  sides: readonly SideScene[],
  area: Rect,
): void {
  const plot = { x: area.x + 28, y: area.y + 26, width: area.width - 60, height: area.height - 68 };
  const rounds = at(sides, 0).totals.length;
  const all = sides.flatMap(({ totals }) => totals);
  const [least, most] = [Math.min(0, ...all), Math.max(1, ...all)];
  const pointOf = (total: number, round: number): Point => ({
    x: Math.round(plot.x + (plot.width * round) / rounds),
    y: plot.y + (plot.height * (most - total)) / (most - least),
  });
  const runs = sides.map(({ totals }) => [0, ...totals].map(pointOf));

  panel(ctx, area, CARD_RADIUS, COLOUR.card);
  fill(ctx, [...at(runs, 0), pointOf(0, rounds)], COLOUR.feltShade);
  const every = Math.ceil(rounds / MOST_LABELS);
  for (const round of range(rounds + 1).filter((n) => n > 0 && (rounds - n) % every === 0)) {
    const foot = pointOf(least, round);
    line(ctx, [foot, pointOf(most, round)], 1, COLOUR.rule);
    const style = { size: 24, colour: COLOUR.muted, align: 'centre' } as const;
    write(ctx, `${round}`, { ...foot, y: foot.y + 24 }, style);
  }
  for (const [place, run] of [...runs.entries()].reverse()) {
    line(ctx, run, place === 0 ? 8 : 5, sideColour(place));
    const dots = every > 1 ? run.slice(-1) : run.slice(1);
    for (const dot of dots) disc(ctx, dot, place === 0 ? 10 : 7, sideColour(place));
  }
  const heading = { size: 26, colour: COLOUR.muted, width: plot.width / 2 };
  write(ctx, label, { x: area.x + 20, y: area.y + 28 }, heading);
}

const BANNER_HEIGHT = 206;
/** For the graph or the board. */
const FOOT = { least: 130, most: 250 };
const LEAST_SIDE_HEIGHT = 60;
const HEADLINE = { largest: 60, smallest: 36 };
const LINE = { name: 38, rating: 28 };
const PADDING = 18;

function paintBanner(ctx: Context2D, scene: VictoryScene, area: Rect): void {
  const x = WIDTH / 2;
  paintFelt(ctx, area);
  // At the edges only, where it hides no word.
  for (const left of [area.x + 10, area.x + area.width - 80])
    paintConfetti(ctx, { x: left, y: area.y + 104, width: 70, height: 90 }, 10);
  for (const side of [-1, 1]) {
    icon(ctx, 'crown', { x: x + side * 308, y: area.y + 56 }, 30, COLOUR.goldShade);
    icon(ctx, 'crown', { x: x + side * 308, y: area.y + 52 }, 30, COLOUR.gold);
  }
  const headline = { ...inset(area, 88, 0), y: area.y + 8, height: 88 };
  const text = headlineOf(scene.headline, scene.players);
  // One line, while that is larger than two would be.
  const fitting = Math.floor(
    (HEADLINE.largest * headline.width) /
      (widthOf(text, { size: HEADLINE.largest, colour: COLOUR.text }) + 8),
  );
  const size = Math.max(HEADLINE.smallest, Math.min(HEADLINE.largest, fitting));
  writeWithin(ctx, text, headline, { size, colour: COLOUR.text });
  paintRibbon(ctx, scene.moment, band(area.y + 102, 64), 32);
  const caption = { size: 26, colour: COLOUR.text, width: area.width, align: 'centre' } as const;
  write(ctx, scene.caption, { x, y: bottomOf(area) - 21 }, caption);
}

function paintRating(ctx: Context2D, { rating }: RatedPlayer, from: Point): void {
  if (!rating) return;
  const { now, change } = rating;
  const x = from.x + write(ctx, `${now}`, from, { size: 24, colour: COLOUR.muted }) + 16;
  const colour = change > 0 ? COLOUR.sum : change < 0 ? COLOUR.coral : COLOUR.muted;
  if (change !== 0) icon(ctx, 'arrow', { ...from, x }, 9, colour, change > 0 ? -2 : 2);
  const amount = change === 0 ? '±0' : `${Math.abs(change)}`;
  write(ctx, amount, { ...from, x: x + (change === 0 ? -8 : 11) }, { size: 24, colour });
}

const lineHeight = ({ players }: VictoryScene): number =>
  LINE.name + (players.some(({ rating }) => rating) ? LINE.rating : 0);

function paintSide(ctx: Context2D, scene: VictoryScene, side: SideScene, area: Rect): void {
  if (side.winner) panel(ctx, area, CARD_RADIUS + 3, COLOUR.gold);
  panel(ctx, inset(area, side.winner ? 3 : 0), CARD_RADIUS, COLOUR.card);
  const { y } = centreOf(area);
  const left = area.x + PADDING + (scene.graphLabel ? 24 : 0);
  const colour = sideColour(scene.sides.indexOf(side));
  if (scene.graphLabel) disc(ctx, { x: area.x + PADDING + 5, y }, 9, colour);
  const right = area.x + area.width - PADDING;
  const score = {
    size: /\p{L}/u.test(side.score) ? 26 : 52,
    colour: side.winner ? COLOUR.gold : COLOUR.text,
    width: 150,
    align: 'right',
  } as const;
  const width = right - write(ctx, side.score, { x: right, y }, score) - 8 - left;
  const pitch = lineHeight(scene);
  for (const [index, seat] of side.seats.entries()) {
    const player = at(scene.players, seat);
    const top = y + (index - side.seats.length / 2) * pitch;
    const name = { x: left, y: top + LINE.name / 2 };
    paintName(ctx, player, name, { size: 30, colour: COLOUR.text, width });
    paintRating(ctx, player, { x: left, y: top + LINE.name + LINE.rating / 2 - 2 });
  }
}

/** Two to a row. Of an odd number, the best has a row to itself. */
function sideAreas(scene: VictoryScene, top: number): Rect[] {
  const { sides } = scene;
  const height = Math.max(
    LEAST_SIDE_HEIGHT,
    at(sides, 0).seats.length * lineHeight(scene) + PADDING,
  );
  const odd = sides.length % 2;
  return sides.map((_, place) => {
    const row = band(top + Math.floor((place + odd) / 2) * (height + MARGIN), height);
    return place < odd ? row : at(columns(row, 2), (place + odd) % 2);
  });
}

/** The height without a graph or board. */
export function leastVictoryHeight(sides: number, seats: number, isRated: boolean): number {
  const names = (seats / sides) * (LINE.name + (isRated ? LINE.rating : 0));
  const row = Math.max(LEAST_SIDE_HEIGHT, names + PADDING) + MARGIN;
  return BANNER_HEIGHT + 2 * MARGIN + Math.ceil(sides / 2) * row;
}

export function victoryPicture(scene: VictoryScene): Picture {
  const banner = band(MARGIN, BANNER_HEIGHT);
  const areas = sideAreas(scene, bottomOf(banner) + MARGIN);
  const last = at(areas, -1);
  const top = bottomOf(last) + MARGIN;
  const room = Math.min(FOOT.most, (scene.height ?? Infinity) - top - MARGIN);
  const graph = scene.graphLabel && room >= FOOT.least ? band(top, room) : null;
  const board = scene.table && room >= FOOT.least ? feltOf(scene.table, top, room) : null;
  const table = board && board.felt.height <= room ? board : null;
  const bottom = graph ?? table?.felt ?? last;
  return {
    height: bottomOf(bottom) + MARGIN,
    paint(ctx) {
      paintBanner(ctx, scene, banner);
      for (const [place, side] of scene.sides.entries())
        paintSide(ctx, scene, side, at(areas, place));
      if (graph) paintRoundsGraph(ctx, scene.graphLabel, scene.sides, graph);
      if (table) paintFelt(ctx, table.felt);
      table?.paint(ctx);
    },
  };
}
