import { at, range, sum } from '../../base/list.ts';
import type { Card, Context2D, Picture, Rect } from '../../render/index.ts';
import {
  band,
  CARD_RADIUS,
  COLOUR,
  cardOf,
  centreOf,
  columns,
  disc,
  fill,
  HEADING_HEIGHT,
  inset,
  line,
  MARGIN,
  nameOf,
  paintHeading,
  panel,
  write,
  writeWithin,
} from '../../render/index.ts';
import type { Names } from '../../render/scene.ts';

export interface StatsScene {
  readonly names: Names;
  readonly subtitle: string;
  /** Up to six. A value that is a player, such as the best partner, is given as `Names`. */
  readonly figures: readonly { readonly label: string; readonly value: string | Names }[];
  /** The heading of the graph, such as "Rating". */
  readonly graphLabel: string;
  /** Oldest first, up to 100. The graph's axis shows them rounded. */
  readonly ratings: readonly number[];
  /** Shown in place of the graph when there are no ratings. */
  readonly emptyGraph: string;
  /** What features add, drawn between the figures and the graph. */
  readonly strips: readonly Card[];
}

const FIGURE_HEIGHT = 92;
const FIGURES_ACROSS = 3;
const GRAPH_HEIGHT = 220;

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

function draw(scene: StatsScene): Picture {
  const { figures, ratings } = scene;
  const strips = scene.strips.map((strip) => strip.draw());
  const rows = Math.ceil(figures.length / FIGURES_ACROSS);
  const across = Math.ceil(figures.length / rows);
  const topOf = (row: number): number => HEADING_HEIGHT + row * (FIGURE_HEIGHT + MARGIN);
  const areas = range(rows).flatMap((row) =>
    columns(band(topOf(row), FIGURE_HEIGHT), Math.min(across, figures.length - row * across)),
  );
  const below = (count: number): number =>
    topOf(rows) + sum(strips.slice(0, count).map(({ height }) => height + MARGIN));
  const graph = band(below(strips.length), ratings.length > 0 ? GRAPH_HEIGHT : GRAPH_HEIGHT / 2);
  return {
    height: graph.y + graph.height + MARGIN,
    paint(ctx) {
      paintHeading(ctx, nameOf(scene.names), scene.subtitle);
      for (const [index, figure] of figures.entries()) paintFigure(ctx, figure, at(areas, index));
      for (const [index, strip] of strips.entries()) {
        ctx.translate(0, below(index));
        strip.paint(ctx);
        ctx.translate(0, -below(index));
      }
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

export const statsCard = cardOf('stats', draw);
