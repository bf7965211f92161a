import { at } from '../../engine/list.ts';
import { band, columns, MARGIN, WIDTH } from '../layout/frame.ts';
import { centreOf, inset, type Rect } from '../layout/geometry.ts';
import { type Rack, rackFor, stand } from '../layout/rack.ts';
import { layTrains } from '../layout/trains.ts';
import type { ShowdownScene, ShownHand } from '../scene.ts';
import { paintBoard, paintFelt } from './board.ts';
import { paintConfetti, paintRibbon } from './celebration.ts';
import type { Picture } from './picture.ts';
import { CARD_RADIUS, inksOf, paintName, paintScore } from './seat.ts';
import { icon, panel } from './shapes.ts';
import type { Pen } from './sprites.ts';
import { write, writeWithin } from './text.ts';
import { COLOUR } from './theme.ts';
import { paintHalo, paintTile } from './tile.ts';
import { paintTrains } from './trains.ts';

const RIBBON_HEIGHT = 92;
const HEADLINE_HEIGHT = 56;
const CAPTION_HEIGHT = 32;
const FELT_HEIGHT = 390;
const NAME_HEIGHT = 42;
/** Longer hands get the picture's whole width. */
const MOST_SIDE_BY_SIDE = 20;

/** Every hand's tiles are the same size, so that hands can be compared by eye. */
function layHands(hands: readonly ShownHand[], top: number): { rack: Rack; areas: Rect[] } {
  const most = Math.max(...hands.map(({ tiles }) => tiles.length));
  const across = most > MOST_SIDE_BY_SIDE ? 1 : 2;
  const row = columns(band(top, 0), across);
  const rack = rackFor(most, {
    width: at(row, 0).width - 16,
    tallest: 200,
    largest: 40,
    comfortable: 26,
  });
  const height = NAME_HEIGHT + rack.height + 8;
  const areas = hands.map((_, seat) => ({
    ...at(row, seat % across),
    y: top + Math.floor(seat / across) * (height + MARGIN),
    height,
  }));
  return { rack, areas };
}

function paintHand(pen: Pen, hand: ShownHand, area: Rect, rack: Rack, set: number): void {
  const { winner, isTurn = false } = hand;
  const inks = inksOf(false);
  if (winner || isTurn) panel(pen, area, CARD_RADIUS + 3, winner ? COLOUR.gold : COLOUR.ivory);
  panel(pen, inset(area, winner || isTurn ? 3 : 0), CARD_RADIUS, inks.card);
  const y = area.y + NAME_HEIGHT / 2 + 3;
  let left = area.x + 14;
  let right = area.x + area.width - 14;
  if (winner || isTurn) {
    icon(
      pen,
      winner ? 'crown' : 'arrow',
      { x: left + 11, y },
      winner ? 13 : 10,
      winner ? COLOUR.gold : COLOUR.ivory,
    );
    left += 30;
  }
  right -= paintScore(pen, hand.score, { x: right, y }, 26, false);
  const shelf = { ...area, y: area.y + NAME_HEIGHT, height: rack.height };
  if (hand.tiles.length === 0) {
    writeWithin(pen, hand.count, inset(shelf, 14, 0), {
      size: 36,
      colour: winner ? COLOUR.gold : inks.muted,
    });
  } else {
    right -=
      10 +
      write(
        pen,
        hand.count,
        { x: right - 4, y },
        { size: 22, colour: inks.muted, width: 110, align: 'right' },
      );
  }
  paintName(pen, hand, { x: left, y }, { size: 25, colour: inks.text, width: right - left });
  for (const [index, spot] of stand(hand.tiles, rack, {
    x: centreOf(shelf).x,
    y: shelf.y,
  }).entries()) {
    if (hand.tiles[index] === hand.highlight) paintHalo(pen, spot, COLOUR.gold);
    paintTile(pen, spot, set, hand.highlight !== undefined && hand.tiles[index] !== hand.highlight);
  }
}

/** The felt, and what lies on it. */
function tableOf(scene: ShowdownScene, top: number): { felt: Rect; paint: Picture['paint'] } {
  const { board, ends, hands } = scene;
  if (scene.branching !== 'trains') {
    const felt = band(top, FELT_HEIGHT);
    return { felt, paint: (pen) => paintBoard(pen, scene, ends, felt) };
  }
  const layout = layTrains(board, ends, hands.length, { top, tallestRow: 47 });
  const paint = (pen: Pen): void => {
    paintTrains(pen, scene, hands, layout);
    for (const [seat, card] of layout.cards.entries()) {
      panel(pen, card, CARD_RADIUS, COLOUR.card);
      const style = { size: 24, colour: COLOUR.text, width: card.width - 24 };
      paintName(pen, at(hands, seat), { x: card.x + 12, y: centreOf(card).y }, style);
    }
  };
  return { felt: layout.felt, paint };
}

export function showdownPicture(scene: ShowdownScene): Picture {
  const ribbon = band(MARGIN, scene.celebration ? RIBBON_HEIGHT : 0);
  const headline = band(ribbon.y + ribbon.height, HEADLINE_HEIGHT);
  const caption = band(headline.y + headline.height - 8, scene.caption ? CAPTION_HEIGHT : 0);
  const table = tableOf(scene, caption.y + caption.height + 8);
  const { rack, areas } = layHands(scene.hands, table.felt.y + table.felt.height + MARGIN);
  const last = at(areas, -1);
  return {
    height: last.y + last.height + MARGIN,
    paint(pen) {
      paintFelt(pen, table.felt);
      if (scene.celebration) {
        paintConfetti(pen, inset(table.felt, 12));
        paintConfetti(pen, { x: 0, y: 4, width: WIDTH, height: ribbon.height - 8 });
        paintRibbon(pen, scene.celebration, ribbon);
      }
      writeWithin(pen, scene.headline, inset(headline, 12, 0), { size: 38, colour: COLOUR.text });
      write(pen, scene.caption, centreOf(caption), {
        size: 23,
        colour: COLOUR.muted,
        width: caption.width,
        align: 'centre',
      });
      table.paint(pen);
      for (const [seat, hand] of scene.hands.entries())
        paintHand(pen, hand, at(areas, seat), rack, scene.set);
    },
  };
}
