import type { Context2D, Picture, Rect } from '../../render/index.ts';
import {
  band,
  CARD_RADIUS,
  COLOUR,
  cardOf,
  centreOf,
  disc,
  HEADING_HEIGHT,
  INKS,
  inset,
  MARGIN,
  nameOf,
  paintHeading,
  panel,
  WIDTH,
  write,
  writeWithin,
} from '../../render/index.ts';
import type { Names } from '../../render/scene.ts';

export interface LeaderboardRow {
  readonly rank: number;
  readonly names: Names;
  /** One for each of `columns`. */
  readonly cells: readonly string[];
  /** Drawn fainter, with a "?" after the first cell. */
  readonly provisional: boolean;
  readonly isAsker: boolean;
}

export interface LeaderboardScene {
  /** Left out where the message says both, and needs the room. */
  readonly title?: string;
  readonly subtitle?: string;
  /** Up to three short headings. The first is the one ranked by, and is stressed. */
  readonly columns: readonly string[];
  readonly rows: readonly LeaderboardRow[];
  /** The asker's own row, when it is not on this page. */
  readonly asker: LeaderboardRow | null;
  /** Small print, such as "? provisional"; may be empty. */
  readonly footnote: string;
}

const ROW = { height: 52, pitch: 57 };
const COLUMN_WIDTH = 112;
const HEADINGS_HEIGHT = 38;
const NOTE_HEIGHT = 34;
const BREAK_HEIGHT = 24;
const MEDALS = [COLOUR.gold, COLOUR.silver, COLOUR.bronze];
const NAME_LEFT = 92;

const rightOf = (column: number, columns: number): number =>
  WIDTH - 26 - (columns - 1 - column) * COLUMN_WIDTH;

function paintRow(ctx: Context2D, row: LeaderboardRow, area: Rect): void {
  const { y } = centreOf(area);
  const inks = row.isAsker ? INKS.lit : INKS.plain;
  const colour = row.provisional ? inks.muted : inks.text;
  const medal = MEDALS[row.rank - 1];
  panel(ctx, area, CARD_RADIUS, inks.card);
  const rank = { x: 48, y };
  if (medal) disc(ctx, rank, 21, medal);
  const digits = `${row.rank}`;
  write(ctx, digits, rank, {
    size: digits.length > 4 ? 21 : 27,
    colour: medal ? COLOUR.ink : inks.muted,
    width: 80,
    align: 'centre',
  });
  const width = rightOf(-1, row.cells.length) - NAME_LEFT;
  write(ctx, nameOf(row.names), { x: NAME_LEFT, y }, { size: 29, colour, width });
  for (const [column, cell] of row.cells.entries()) {
    const x = rightOf(column, row.cells.length);
    const style = column === 0 ? { size: 30, colour } : { size: 26, colour: inks.muted };
    write(ctx, cell, { x, y }, { ...style, width: COLUMN_WIDTH - 16, align: 'right' });
    if (column === 0 && row.provisional) write(ctx, '?', { x, y }, { size: 26, colour });
  }
}

function draw(scene: LeaderboardScene): Picture {
  const { rows, asker, columns, footnote, title, subtitle = '' } = scene;
  const top = (title ? HEADING_HEIGHT : MARGIN) + HEADINGS_HEIGHT;
  const pageEnd = top + rows.length * ROW.pitch;
  const end = pageEnd + (asker ? BREAK_HEIGHT + ROW.pitch : 0);
  const note = band(end, footnote ? NOTE_HEIGHT : 0);
  return {
    height: note.y + note.height + MARGIN,
    paint(ctx) {
      if (title) paintHeading(ctx, title, subtitle);
      for (const [column, heading] of columns.entries()) {
        const spot = { x: rightOf(column, columns.length), y: top - HEADINGS_HEIGHT / 2 - 2 };
        const colour = column === 0 ? COLOUR.gold : COLOUR.muted;
        write(ctx, heading, spot, { size: 22, colour, width: COLUMN_WIDTH - 6, align: 'right' });
      }
      for (const [index, row] of rows.entries())
        paintRow(ctx, row, band(top + index * ROW.pitch, ROW.height));
      if (asker) {
        for (const dot of [-16, 0, 16])
          disc(ctx, { x: WIDTH / 2 + dot, y: pageEnd + 9 }, 3.5, COLOUR.muted);
        paintRow(ctx, asker, band(pageEnd + BREAK_HEIGHT, ROW.height));
      }
      writeWithin(ctx, footnote, inset(note, 20, 0), { size: 22, colour: COLOUR.muted });
    },
  };
}

export const leaderboardCard = cardOf('leaderboard', draw);
