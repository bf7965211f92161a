import type { Context2D, Picture, Rect } from '../../../render/index.ts';
import {
  CARD_RADIUS,
  COLOUR,
  cardOf,
  centreOf,
  HEADING_HEIGHT,
  INKS,
  icon,
  inset,
  line,
  MARGIN,
  paintHeading,
  panel,
  WIDTH,
  write,
} from '../../../render/index.ts';
import { paintEntrant } from './entrant.ts';
import type { BracketMatch, BracketScene, BracketSide } from './scenes.ts';

const SIDE_HEIGHT = 66;
const MATCH_HEIGHT = 2 * SIDE_HEIGHT + 4;
const MATCH_WIDTH = 330;
const LABEL_HEIGHT = 48;
const BETWEEN = 40;
const CROWN_HEIGHT = 64;

const sideArea = (match: Rect, side: number): Rect => ({
  ...match,
  y: match.y + side * (MATCH_HEIGHT - SIDE_HEIGHT),
  height: SIDE_HEIGHT,
});

function paintSide(ctx: Context2D, side: BracketSide | null, area: Rect): void {
  const inks = side?.isWinner ? INKS.lit : INKS.plain;
  const { y } = centreOf(area);
  panel(ctx, area, CARD_RADIUS, inks.card);
  if (!side)
    return void write(ctx, '?', centreOf(area), { size: 29, colour: inks.muted, align: 'centre' });
  write(
    ctx,
    `${side.seed}`,
    { x: area.x + 22, y },
    { size: 22, colour: inks.muted, align: 'centre' },
  );
  const right = area.x + area.width - 14;
  const score = write(
    ctx,
    side.score,
    { x: right, y },
    { size: 30, colour: inks.text, align: 'right' },
  );
  const left = area.x + 44;
  const style = { size: 29, colour: inks.text, width: right - score - 8 - left };
  paintEntrant(ctx, side.names, { x: left, y }, style);
}

function paintMatch(ctx: Context2D, match: BracketMatch, area: Rect): void {
  const middle = { ...area, y: centreOf(area).y - SIDE_HEIGHT / 2, height: SIDE_HEIGHT };
  for (const [index, side] of match.entries())
    paintSide(ctx, side, match.length === 1 ? middle : sideArea(area, index));
}

function paintLabel(ctx: Context2D, text: string, above: Rect): void {
  const spot = { x: centreOf(above).x, y: above.y - LABEL_HEIGHT / 2 };
  write(ctx, text, spot, { size: 26, colour: COLOUR.muted, width: above.width, align: 'centre' });
}

/** From a semi-final to the side of the final that its winner takes. */
function paintLink(ctx: Context2D, from: Rect, to: Rect, isDecided: boolean): void {
  const [start, end] = [from.x + from.width, to.x];
  const bend = (start + end) / 2;
  const [y0, y1] = [centreOf(from).y, centreOf(to).y];
  const points = [
    { x: start + 4, y: y0 },
    { x: bend, y: y0 },
    { x: bend, y: y1 },
    { x: end - 4, y: y1 },
  ];
  line(ctx, points, 4, isDecided ? COLOUR.gold : COLOUR.rule);
}

function draw(scene: BracketScene): Picture {
  const { semiFinals, final, labels } = scene;
  const top = HEADING_HEIGHT + LABEL_HEIGHT;
  const size = { width: MATCH_WIDTH, height: MATCH_HEIGHT };
  const semiArea = (index: number): Rect => ({
    ...size,
    x: MARGIN,
    y: top + index * (MATCH_HEIGHT + BETWEEN),
  });
  const hasSemis = semiFinals.length > 0;
  const finalArea = hasSemis
    ? { ...size, x: WIDTH - MARGIN - MATCH_WIDTH, y: top + (MATCH_HEIGHT + BETWEEN) / 2 }
    : inset({ x: 0, y: top + CROWN_HEIGHT, width: WIDTH, height: MATCH_HEIGHT }, 110, 0);
  return {
    height: (hasSemis ? semiArea(1).y : finalArea.y) + MATCH_HEIGHT + 3 * MARGIN,
    paint(ctx) {
      paintHeading(ctx, scene.title, scene.subtitle);
      if (hasSemis) paintLabel(ctx, labels.semiFinals, semiArea(0));
      for (const [index, match] of semiFinals.entries()) {
        paintLink(ctx, semiArea(index), sideArea(finalArea, index), final[index] !== null);
        paintMatch(ctx, match, semiArea(index));
      }
      const crown = {
        x: centreOf(finalArea).x,
        y: finalArea.y - LABEL_HEIGHT - CROWN_HEIGHT / 2 + 6,
      };
      icon(
        ctx,
        'crown',
        crown,
        30,
        final.some((side) => side?.isWinner) ? COLOUR.gold : COLOUR.rule,
      );
      paintLabel(ctx, labels.final, finalArea);
      paintMatch(ctx, final, finalArea);
    },
  };
}

export const bracketCard = cardOf('bracket', draw);
