import { at, range } from '../../base/list.ts';
import { paintRivalStrip, STRIP_HEIGHT } from '../../features/solo/pictures/ladder.ts';
import { band, columns, MARGIN } from '../../render/layout/frame.ts';
import { centreOf, inset, type Rect } from '../../render/layout/geometry.ts';
import { HEADING_HEIGHT, paintHeading } from '../../render/paint/heading.ts';
import { nameOf } from '../../render/paint/legible.ts';
import type { Picture } from '../../render/paint/picture.ts';
import { disc, fill, line, panel } from '../../render/paint/shapes.ts';
import type { Context2D } from '../../render/paint/sprites.ts';
import { write, writeWithin } from '../../render/paint/text.ts';
import { CARD_RADIUS, COLOUR } from '../../render/paint/theme.ts';
import type { StatsScene } from '../../render/scene.ts';

const FIGURE_HEIGHT = 92;
const FIGURES_ACROSS = 3;
const GRAPH_HEIGHT = 290;

/** A graph spans at least this share of its highest rating, so that a small change looks small. */
const LEAST_SPAN = 0.04;

/** A few round numbers, from below the lowest rating to above the highest. */
export function gridOf(ratings: readonly number[]): number[] {
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const least = Math.max(2, Math.abs(highest) * LEAST_SPAN);
  const spare = Math.max(0, least - (highest - lowest)) / 2;
  const [low, high] = [lowest - spare, highest + spare];
  const rough = Math.max(1, (high - low) / 4);
  const power = 10 ** Math.floor(Math.log10(rough));
  const interval = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const [first, last] = [Math.floor(low / interval), Math.ceil(high / interval)];
  return range(last - first + 1).map((index) => (first + index) * interval);
}

function paintGraph(ctx: Context2D, ratings: readonly number[], plot: Rect): void {
  const grid = gridOf(ratings);
  const [right, bottom] = [plot.x + plot.width, plot.y + plot.height];
  const heightOf = (rating: number): number =>
    bottom - (plot.height * (rating - at(grid, 0))) / (at(grid, -1) - at(grid, 0));
  const points = ratings.map((rating, index) => ({
    x: ratings.length > 1 ? plot.x + (plot.width * index) / (ratings.length - 1) : centreOf(plot).x,
    y: heightOf(rating),
  }));
  const feet = [at(points, -1), at(points, 0)].map(({ x }) => ({ x, y: bottom }));
  fill(ctx, [...points, ...feet], COLOUR.felt);
  for (const rating of grid) {
    const y = Math.round(heightOf(rating));
    line(
      ctx,
      [
        { x: plot.x, y },
        { x: right, y },
      ],
      2,
      COLOUR.rule,
    );
    write(
      ctx,
      `${rating}`,
      { x: plot.x - 12, y },
      { size: 22, colour: COLOUR.muted, width: 70, align: 'right' },
    );
  }
  line(ctx, points, 5, COLOUR.gold);
  disc(ctx, at(points, -1), 11, COLOUR.gold);
  disc(ctx, at(points, -1), 5, COLOUR.card);
}

function paintFigure(
  ctx: Context2D,
  { label, value }: StatsScene['figures'][number],
  area: Rect,
): void {
  const { x } = centreOf(area);
  const fit = { width: area.width - 20, align: 'centre' } as const;
  const [text, size] = typeof value === 'string' ? [value, 38] : [nameOf(value), 31];
  panel(ctx, area, CARD_RADIUS, COLOUR.card);
  write(ctx, text, { x, y: area.y + 34 }, { ...fit, size, colour: COLOUR.text });
  write(ctx, label, { x, y: area.y + 71 }, { ...fit, size: 22, colour: COLOUR.muted });
}

export function statsPicture(scene: StatsScene): Picture {
  const { figures, ratings, rivals = [] } = scene;
  const rows = Math.ceil(figures.length / FIGURES_ACROSS);
  const across = Math.ceil(figures.length / rows);
  const topOf = (row: number): number => HEADING_HEIGHT + row * (FIGURE_HEIGHT + MARGIN);
  const areas = range(rows).flatMap((row) =>
    columns(band(topOf(row), FIGURE_HEIGHT), Math.min(across, figures.length - row * across)),
  );
  const strip = band(topOf(rows), STRIP_HEIGHT);
  const graphTop = rivals.length > 0 ? strip.y + strip.height + MARGIN : strip.y;
  const graph = band(graphTop, ratings.length > 0 ? GRAPH_HEIGHT : GRAPH_HEIGHT / 2);
  return {
    height: graph.y + graph.height + MARGIN,
    paint(ctx) {
      paintHeading(ctx, nameOf(scene.names), scene.subtitle);
      for (const [index, figure] of figures.entries()) paintFigure(ctx, figure, at(areas, index));
      if (rivals.length > 0) paintRivalStrip(ctx, rivals, strip);
      panel(ctx, graph, CARD_RADIUS, COLOUR.card);
      if (ratings.length === 0) {
        writeWithin(ctx, scene.emptyGraph, inset(graph, 24), { size: 28, colour: COLOUR.muted });
        return;
      }
      write(
        ctx,
        scene.graphLabel,
        { x: graph.x + 20, y: graph.y + 28 },
        { size: 25, colour: COLOUR.gold, width: graph.width - 40 },
      );
      paintGraph(ctx, ratings, {
        x: graph.x + 88,
        y: graph.y + 66,
        width: graph.width - 116,
        height: graph.height - 92,
      });
    },
  };
}
