import type { Context2D, Picture, Rect } from '../../../render/index.ts';
import {
  band,
  CARD_RADIUS,
  COLOUR,
  cardOf,
  centreOf,
  HEADING_HEIGHT,
  inset,
  MARGIN,
  nameOf,
  paintHeading,
  panel,
  WIDTH,
  write,
  writeWithin,
} from '../../../render/index.ts';
import { nameSlot } from '../../../render/scene.ts';
import { paintEntrant, paintRank } from './entrant.ts';
import type { StandingsRow, StandingsScene } from './scenes.ts';

const ROW_HEIGHT = { alone: 52, pair: 64 };
const GAP = 5;
const COLUMN_WIDTH = 94;
const HEADINGS_HEIGHT = 38;
const NOTE_HEIGHT = 32;
const CHAMPION_HEIGHT = 76;
const NAME_LEFT = 78;

const centreX = (column: number, columns: number): number =>
  WIDTH - 14 - (columns - column - 0.5) * COLUMN_WIDTH;

function paintRow(ctx: Context2D, scene: StandingsScene, row: StandingsRow, area: Rect): void {
  const { y } = centreOf(area);
  panel(ctx, area, CARD_RADIUS, COLOUR.card);
  paintRank(ctx, row.rank, { x: 42, y }, scene.hasMedals);
  const width = centreX(-0.5, row.cells.length) - NAME_LEFT;
  const colour = row.isDimmed ? COLOUR.ivoryDim : COLOUR.text;
  paintEntrant(ctx, row.names, { x: NAME_LEFT, y }, { size: 29, colour, width });
  for (const [column, cell] of row.cells.entries()) {
    const x = centreX(column, row.cells.length);
    const isDecisive = column === row.decisive;
    if (isDecisive) panel(ctx, { x: x - 42, y: y - 19, width: 84, height: 38 }, 10, COLOUR.gold);
    const plain = column === 0 ? { size: 30, colour } : { size: 26, colour: COLOUR.muted };
    const style = isDecisive ? { ...plain, colour: COLOUR.ink } : plain;
    write(ctx, cell, { x, y }, { ...style, width: COLUMN_WIDTH - 14, align: 'centre' });
  }
}

function draw(scene: StandingsScene): Picture {
  const { rows, columns, footnotes, champion } = scene;
  const height = ROW_HEIGHT[rows.some(({ names }) => names.length > 1) ? 'pair' : 'alone'];
  const top = HEADING_HEIGHT + HEADINGS_HEIGHT;
  const end = top + rows.length * (height + GAP);
  const foot = band(end + footnotes.length * NOTE_HEIGHT + GAP, champion ? CHAMPION_HEIGHT : 0);
  return {
    height: foot.y + foot.height + MARGIN,
    paint(ctx) {
      paintHeading(ctx, scene.title, scene.subtitle);
      for (const [column, heading] of columns.entries()) {
        const spot = { x: centreX(column, columns.length), y: top - HEADINGS_HEIGHT / 2 - 2 };
        const colour = column === 0 ? COLOUR.text : COLOUR.muted;
        write(ctx, heading, spot, { size: 22, colour, width: COLUMN_WIDTH - 4, align: 'centre' });
      }
      for (const [index, row] of rows.entries())
        paintRow(ctx, scene, row, band(top + index * (height + GAP), height));
      for (const [index, note] of footnotes.entries()) {
        const style = {
          size: 22,
          colour: COLOUR.muted,
          width: WIDTH - 24,
          align: 'centre',
        } as const;
        write(ctx, note, centreOf(band(end + index * NOTE_HEIGHT, NOTE_HEIGHT)), style);
      }
      if (!champion) return;
      const names = champion.names.map(nameOf).join(' & ');
      panel(ctx, foot, CARD_RADIUS, COLOUR.gold);
      const text = champion.text.replace(nameSlot(0), () => names);
      writeWithin(ctx, text, inset(foot, 20, 4), { size: 36, colour: COLOUR.ink });
    },
  };
}

export const standingsCard = cardOf('standings', draw);
