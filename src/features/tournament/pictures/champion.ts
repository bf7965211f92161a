import { at } from '../../../base/list.ts';
import type { Picture } from '../../../render/index.ts';
import {
  band,
  CARD_RADIUS,
  COLOUR,
  cardOf,
  centreOf,
  columns,
  icon,
  MARGIN,
  paintConfetti,
  paintFelt,
  paintRibbon,
  paintTile,
  panel,
  WIDTH,
  write,
} from '../../../render/index.ts';
import { paintEntrant, paintRank } from './entrant.ts';
import type { ChampionScene } from './scenes.ts';

const FELT_HEIGHT = 470;
const RUNNER_UP_HEIGHT = 70;

function draw(scene: ChampionScene): Picture {
  const { runnersUp } = scene;
  const felt = band(MARGIN, FELT_HEIGHT);
  const below = band(FELT_HEIGHT + 2 * MARGIN, runnersUp.length > 0 ? RUNNER_UP_HEIGHT : 0);
  const x = WIDTH / 2;
  const centred = { colour: COLOUR.text, width: WIDTH - 60, align: 'centre' } as const;
  return {
    height: below.y + below.height + MARGIN,
    paint(ctx) {
      paintFelt(ctx, felt);
      // Beside the crown only, where it hides no word.
      for (const left of [24, x + 160])
        paintConfetti(ctx, { x: left, y: 24, width: 176, height: 130 }, 30);
      icon(ctx, 'crown', { x, y: 99 }, 72, COLOUR.goldShade);
      icon(ctx, 'crown', { x, y: 92 }, 72, COLOUR.gold);
      for (const side of [-1, 1])
        paintTile(
          ctx,
          { x: x + side * 122, y: 100, heading: 2 + side, size: 40, faces: [6, 6] },
          6,
        );
      paintEntrant(
        ctx,
        scene.names,
        { x, y: 232 },
        { ...centred, size: scene.names.length > 1 ? 62 : 84 },
      );
      paintRibbon(ctx, scene.ribbon, band(306, 64), 40);
      write(ctx, scene.record, { x, y: 406 }, { ...centred, size: 32 });
      write(ctx, scene.caption, { x, y: 446 }, { ...centred, size: 25 });
      for (const [index, names] of runnersUp.entries()) {
        const area = at(columns(below, runnersUp.length), index);
        const { y } = centreOf(area);
        panel(ctx, area, CARD_RADIUS, COLOUR.card);
        paintRank(ctx, index + 2, { x: area.x + 36, y }, true);
        const style = { size: 30, colour: COLOUR.text, width: area.width - 84 };
        paintEntrant(ctx, names, { x: area.x + 72, y }, style);
      }
    },
  };
}

export const championCard = cardOf('champion', draw);
