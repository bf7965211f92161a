import { range } from '../../base/list.ts';
import {
  band,
  blankCanvas,
  EAST,
  MARGIN,
  paintFelt,
  paintOn,
  paintTile,
  SOUTH,
  TABLE_HEIGHT,
  WIDTH,
} from '../../render/index.ts';

const BORDER_TILES = 14;

/** One large double between rows of tiles, which make the file about as large as a table's. */
export function testCard(double: number): Buffer {
  const canvas = blankCanvas();
  paintOn(canvas, {
    height: TABLE_HEIGHT,
    paint(ctx) {
      paintFelt(ctx, band(MARGIN, TABLE_HEIGHT - 2 * MARGIN));
      for (const index of range(2 * BORDER_TILES)) {
        const x = ((index % BORDER_TILES) + 1) * (WIDTH / (BORDER_TILES + 1));
        const y = index < BORDER_TILES ? 70 : TABLE_HEIGHT - 70;
        const faces = [index % 7, (index >> 2) % 7] as const;
        paintTile(ctx, { x, y, heading: SOUTH, faces, size: 44 }, 6, true);
      }
      const middle = { x: WIDTH / 2, y: TABLE_HEIGHT / 2 };
      paintTile(ctx, { ...middle, heading: EAST, faces: [double, double], size: 200 }, 6);
    },
  });
  return canvas.toBuffer('image/png');
}
