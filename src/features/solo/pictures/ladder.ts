import { at } from '../../../base/list.ts';
import type { Character } from '../../../computer/index.ts';
import type { Context2D, Picture, Point, Rect } from '../../../render/index.ts';
import {
  band,
  CARD_RADIUS,
  COLOUR,
  cardOf,
  centreOf,
  columns,
  disc,
  HEADING_HEIGHT,
  icon,
  inset,
  line,
  MARGIN,
  paintFace,
  paintHeading,
  panel,
  write,
} from '../../../render/index.ts';

export interface RivalCard {
  readonly face: Character;
  readonly name: string;
  /** One line on how it plays. */
  readonly style: string;
  /** Such as "Won 2 of 3". */
  readonly standing: string;
  readonly mark: 'unbeaten' | 'hinted' | 'beaten';
  readonly isNext: boolean;
}

interface LadderScene {
  readonly title: string;
  readonly subtitle: string;
  readonly rivals: readonly RivalCard[];
}

const ROW_HEIGHT = 82;
const STRIP_HEIGHT = 132;

/** A gold disc with a star for a rival who was beaten, and a silver one with a tick if hints helped. */
function paintMark(ctx: Context2D, { mark }: RivalCard, { x, y }: Point): void {
  if (mark === 'unbeaten') return;
  disc(ctx, { x, y }, 20, COLOUR.card);
  disc(ctx, { x, y }, 17, mark === 'beaten' ? COLOUR.gold : COLOUR.silver);
  const tick = [
    { x: x - 8, y },
    { x: x - 2, y: y + 6 },
    { x: x + 8, y: y - 6 },
  ];
  if (mark === 'beaten') icon(ctx, 'star', { x, y: y + 1 }, 13, COLOUR.ink);
  else line(ctx, tick, 4, COLOUR.ink);
}

function paintRow(ctx: Context2D, rival: RivalCard, area: Rect): void {
  const { y } = centreOf(area);
  const [left, right] = [area.x + 116, area.x + area.width - 16];
  if (rival.isNext) panel(ctx, area, CARD_RADIUS + 3, COLOUR.gold);
  panel(ctx, inset(area, rival.isNext ? 3 : 0), CARD_RADIUS, COLOUR.card);
  paintFace(ctx, rival.face, { x: area.x + 52, y }, 72);
  paintMark(ctx, rival, { x: area.x + 88, y: y + 20 });
  write(ctx, rival.name, { x: left, y: y - 17 }, { size: 32, colour: COLOUR.text });
  const colour = rival.mark === 'unbeaten' ? COLOUR.muted : COLOUR.gold;
  const standing = { size: 24, colour, width: 420, align: 'right' } as const;
  write(ctx, rival.standing, { x: right, y: y - 17 }, standing);
  const style = { size: 26, colour: COLOUR.muted, width: right - left };
  write(ctx, rival.style, { x: left, y: y + 20 }, style);
}

/** The rivals side by side, with the unbeaten ones faint. */
function paintStrip(ctx: Context2D, rivals: readonly RivalCard[]): void {
  const area = band(0, STRIP_HEIGHT);
  const places = columns(area, rivals.length);
  panel(ctx, area, CARD_RADIUS, COLOUR.card);
  for (const [index, rival] of rivals.entries()) {
    const { x } = centreOf(at(places, index));
    ctx.globalAlpha = rival.mark === 'unbeaten' ? 0.4 : 1;
    paintFace(ctx, rival.face, { x, y: area.y + 50 }, 72);
    write(
      ctx,
      rival.name,
      { x, y: area.y + 110 },
      { size: 24, colour: COLOUR.text, align: 'centre' },
    );
    ctx.globalAlpha = 1;
    paintMark(ctx, rival, { x: x + 34, y: area.y + 72 });
  }
}

function draw({ title, subtitle, rivals }: LadderScene): Picture {
  const topOf = (row: number): number => HEADING_HEIGHT + row * (ROW_HEIGHT + MARGIN);
  return {
    height: topOf(rivals.length),
    paint(ctx) {
      paintHeading(ctx, title, subtitle);
      for (const [row, rival] of rivals.entries())
        paintRow(ctx, rival, band(topOf(row), ROW_HEIGHT));
    },
  };
}

export const ladderCard = cardOf('ladder', draw);

export const rivalStrip = cardOf('rivals', (rivals: readonly RivalCard[]) => ({
  height: STRIP_HEIGHT,
  paint: (ctx) => paintStrip(ctx, rivals),
}));
