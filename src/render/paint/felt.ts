import { at } from '../../base/list.ts';
import { layoutOf } from '../../engine/index.ts';
import { layBoard } from '../layout/board.ts';
import { band } from '../layout/frame.ts';
import { centreOf, inset, type Rect } from '../layout/geometry.ts';
import { layTrains, type TrainRow, type TrainsLayout } from '../layout/trains.ts';
import type { BoardScene, FeltScene, Player } from '../scene.ts';
import { paintBoard, paintChip, paintTiles } from './board.ts';
import { paintName } from './seat.ts';
import { disc, icon, line, panel } from './shapes.ts';
import { type Context2D, centred, type Sprite, sprite, stamp } from './sprites.ts';
import { write, writeWithin } from './text.ts';
import { CARD_RADIUS, COLOUR } from './theme.ts';

/** A locomotive for a train that is open to all, a padlock for one that is its owner's alone. */
const marker = (open: boolean): Sprite =>
  sprite(`marker ${open}`, () =>
    centred(36, 36, (ctx) => {
      const middle = { x: 0, y: 0 };
      disc(ctx, middle, open ? 17 : 16, open ? COLOUR.coral : COLOUR.feltShade);
      icon(ctx, open ? 'locomotive' : 'padlock', middle, 12, open ? COLOUR.ink : COLOUR.muted);
    }),
  );

function paintTrack(
  ctx: Context2D,
  { owner, junction, tiles, fold, chip }: TrainRow,
  open: boolean,
): void {
  const end = chip ?? [...tiles.values()].at(-1) ?? junction;
  line(ctx, [{ x: owner.x + owner.width, y: junction.y }, end], 4, COLOUR.feltLight);
  stamp(ctx, marker(open), junction.x, junction.y);
  if (!fold) return;
  panel(ctx, fold.area, fold.area.height / 2, COLOUR.feltShade);
  write(ctx, `+${fold.count}`, centreOf(fold.area), {
    size: 23,
    colour: COLOUR.text,
    align: 'centre',
  });
}

/** The rail, the centre double and some of the trains, without the seats' own cards. */
export function paintTrains(
  ctx: Context2D,
  { board, set, mexicanTrain }: BoardScene,
  players: readonly Player[],
  layout: TrainsLayout,
  rows = layout.rows,
): void {
  const { centre } = layout;
  const { junction } = at(layout.rows, -1);
  line(ctx, [{ ...junction, y: centre.y }, junction], 4, COLOUR.feltLight);
  for (const row of rows) {
    paintTrack(ctx, row, row.train === 'M' || at(players, row.train).marked);
    if (row.train !== 'M') continue;
    panel(ctx, row.owner, CARD_RADIUS, COLOUR.card);
    writeWithin(ctx, mexicanTrain, inset(row.owner, 10, 0), { size: 24, colour: COLOUR.coral });
  }
  const tiles = new Map([[0, centre], ...rows.flatMap((row) => [...row.tiles])]);
  paintTiles(ctx, tiles.values(), board.length > 1 ? tiles.get(board.length - 1) : undefined, set);
  for (const { chip } of rows) if (chip) paintChip(ctx, chip);
}

/** Where the felt goes, and how to paint what lies on it. Trains take the height that they need. */
export function feltOf(
  scene: FeltScene,
  top: number,
  height: number,
): { felt: Rect; paint(ctx: Context2D): void } {
  const { board, ends, players } = scene;
  if (!layoutOf(scene).hasTrains) {
    const felt = band(top, height);
    return { felt, paint: (ctx) => paintBoard(ctx, layBoard(scene, ends, felt), scene.set) };
  }
  const layout = layTrains(board, ends, players.length, { top, tallestRow: 47 });
  const paint = (ctx: Context2D): void => {
    paintTrains(ctx, scene, players, layout);
    for (const [seat, card] of layout.cards.entries()) {
      panel(ctx, card, CARD_RADIUS, COLOUR.card);
      const style = { size: 24, colour: COLOUR.text, width: card.width - 24 };
      paintName(ctx, at(players, seat), { x: card.x + 12, y: centreOf(card).y }, style);
    }
  };
  return { felt: layout.felt, paint };
}
