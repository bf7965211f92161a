import { at } from '../../base/list.ts';
import { type SeatView, type Tile, waysToPlay } from '../../engine/index.ts';
import { tileText } from '../../words/story.ts';

// A phone wraps a row that is too wide, which pushes the hand's text off the screen. So tiles are
// put in rows by the width of their labels, and a hand of too many rows gets short pages.

/** In pixels, on a phone 360 wide. */
const ROW_WIDTH = 284;
const BUTTON = { least: 56, padding: 24, gap: 8, digit: 9, other: 6.5 };
const MOST_ROWS = 4;
const ROWS_A_PAGE = 2;

interface TileLabel {
  readonly tile: Tile;
  readonly label: string;
  readonly playable: boolean;
  readonly scores: boolean;
}

/** A tile that would score says how much, at its best end: `6|4 +15`. */
export function labelOf(view: SeatView, tile: Tile): TileLabel {
  const ways = waysToPlay(view, tile);
  const points = Math.max(0, ...ways.map((way) => way.points));
  const label = points > 0 ? `${tileText(tile)} +${points}` : tileText(tile);
  return { tile, label, playable: ways.length > 0, scores: points > 0 };
}

function widthOf({ label }: TileLabel): number {
  const digits = label.replace(/\D/g, '').length;
  const text = digits * BUTTON.digit + (label.length - digits) * BUTTON.other;
  return Math.max(BUTTON.least, BUTTON.padding + text);
}

function inRows(labels: readonly TileLabel[]): TileLabel[][] {
  const rows: TileLabel[][] = [];
  let room = 0;
  for (const label of labels) {
    if (widthOf(label) > room) {
      rows.push([]);
      room = ROW_WIDTH;
    }
    at(rows, -1).push(label);
    room -= widthOf(label) + BUTTON.gap;
  }
  return rows;
}

/** Pages of rows of tiles. With several pages, the first has the tiles that can be played. */
export function tilePages(view: SeatView): TileLabel[][][] {
  const labels = view.hand.map((tile) => labelOf(view, tile));
  const all = inRows(labels);
  if (all.length <= MOST_ROWS) return [all];
  const rows = inRows(labels.toSorted((a, b) => Number(b.playable) - Number(a.playable)));
  const lit = rows.filter((row) => at(row, 0).playable).length;
  const pages = [rows.splice(0, Math.min(MOST_ROWS, Math.max(ROWS_A_PAGE, lit)))];
  while (rows.length > 0) pages.push(rows.splice(0, MOST_ROWS));
  return pages;
}
