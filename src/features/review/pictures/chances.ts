import type { Context2D, Rect } from '../../../render/index.ts';
import {
  band,
  CARD_RADIUS,
  COLOUR,
  cardOf,
  disc,
  line,
  MARGIN,
  panel,
  write,
} from '../../../render/index.ts';

/** One choice, in percentage points of winning its round. */
export interface GraphedChoice {
  readonly round: number;
  readonly chance: number;
  readonly givenUp: number;
}

interface ChancesScene {
  readonly title: string;
  readonly givenUpLabel: string;
  readonly choices: readonly GraphedChoice[];
}

const HEIGHT = 250;
const GRID = [0, 50, 100];
/** A round's number is written only where it has this much room. */
const LEAST_ROUND_WIDTH = 30;

/** Each round has a line of its own. A bar rises from it to where the best move would have been. */
function paintChoices(ctx: Context2D, choices: readonly GraphedChoice[], plot: Rect): void {
  const step = plot.width / choices.length;
  const heightOf = (percent: number): number => plot.y + plot.height * (1 - percent / 100);
  const points = choices.map((choice, index) => ({
    ...choice,
    x: plot.x + step * (index + 0.5),
    y: heightOf(choice.chance),
  }));
  const muted = { size: 22, colour: COLOUR.muted };
  for (const percent of GRID) {
    const y = heightOf(percent);
    const ends = [plot.x, plot.x + plot.width].map((x) => ({ x, y }));
    line(ctx, ends, 2, COLOUR.rule);
    write(ctx, `${percent}`, { x: plot.x - 12, y }, { ...muted, align: 'right' });
  }
  const thickness = Math.min(10, Math.max(2, step * 0.6));
  for (const round of new Set(choices.map((choice) => choice.round))) {
    const own = points.filter((point) => point.round === round);
    const [x, width] = [Math.min(...own.map((point) => point.x)) - step / 2, step * own.length];
    const edge = [plot.y, heightOf(0)].map((y) => ({ x, y }));
    line(ctx, edge, 2, COLOUR.rule);
    if (width >= LEAST_ROUND_WIDTH)
      write(
        ctx,
        `${round}`,
        { x: x + width / 2, y: heightOf(0) + 18 },
        { ...muted, align: 'centre' },
      );
    line(ctx, own, Math.min(4, thickness), COLOUR.gold);
  }
  for (const point of points) {
    const best = { x: point.x, y: heightOf(point.chance + point.givenUp) };
    if (point.givenUp > 0) line(ctx, [point, best], thickness, COLOUR.coral);
    disc(ctx, point, thickness / 2, COLOUR.gold);
  }
}

export const chancesCard = cardOf('chances', ({ title, givenUpLabel, choices }: ChancesScene) => ({
  height: HEIGHT + 2 * MARGIN,
  paint(ctx) {
    const area = band(MARGIN, HEIGHT);
    const { x, y, width, height } = area;
    panel(ctx, area, CARD_RADIUS, COLOUR.card);
    write(
      ctx,
      title,
      { x: x + 20, y: y + 28 },
      { size: 25, colour: COLOUR.gold, width: width - 200 },
    );
    const key = { size: 25, colour: COLOUR.coral, width: 150, align: 'right' } as const;
    write(ctx, givenUpLabel, { x: x + width - 20, y: y + 28 }, key);
    paintChoices(ctx, choices, { x: x + 72, y: y + 64, width: width - 92, height: height - 100 });
  },
}));
