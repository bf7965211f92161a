import { band, MARGIN, WIDTH } from '../layout/frame.ts';
import { SOUTH } from '../layout/geometry.ts';
import { paintFelt } from './board.ts';
import type { Pen } from './sprites.ts';
import { write } from './text.ts';
import { COLOUR } from './theme.ts';
import { paintTile } from './tile.ts';

export const HEADING_HEIGHT = 120;

/** The top of a page of records: a strip of felt with a title and two tiles. */
export function paintHeading(pen: Pen, title: string, subtitle: string): void {
  const width = WIDTH - 190;
  paintFelt(pen, band(MARGIN, HEADING_HEIGHT - 2 * MARGIN));
  write(pen, title, { x: 28, y: subtitle ? 44 : 60 }, { size: 42, colour: COLOUR.text, width });
  write(pen, subtitle, { x: 28, y: 86 }, { size: 25, colour: COLOUR.text, width });
  paintTile(pen, { x: WIDTH - 112, y: 60, heading: SOUTH, faces: [5, 5], size: 38 }, 6);
  paintTile(pen, { x: WIDTH - 55, y: 60, heading: 0, faces: [5, 3], size: 38 }, 6);
}
