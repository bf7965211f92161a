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
  /** Shown when there is no graph to draw. */
  readonly emptyGraph: string;
  /** A second graph, of percentages, oldest first. */
  readonly accuracy?: { readonly label: string; readonly values: readonly number[] };
  /** What features add, drawn between the figures and the graph. */
  readonly strips: readonly Card[];
}

const FIGURE_HEIGHT = 72;
const FIGURES_ACROSS = 3;
const GRAPH_HEIGHT = 148;
const TITLE_HEIGHT = 28;
const PERCENT_GRID = [0, 50, 100];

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

interface Graph {
  readonly label: string;
  readonly values: readonly number[];
  readonly grid: readonly number[];
}

function paintGraph(ctx: Context2D, { label, values, grid }: Graph, area: Rect): void {
  const heading = { size: 25, colour: COLOUR.gold, width: area.width - 40 };
  panel(ctx, area, CARD_RADIUS, COLOUR.card);
  write(ctx, label, { x: area.x + 20, y: area.y + 22 }, heading);
  const plot = {
    x: area.x + 88,
    y: area.y + 52,
    width: area.width - 116,
    height: area.height - 68,
  };
  const [right, bottom] = [plot.x + plot.width, plot.y + plot.height];
  const heightOf = (value: number): number =>
    bottom - (plot.height * (value - at(grid, 0))) / (at(grid, -1) - at(grid, 0));
  const points = values.map((value, index) => ({
    x: values.length > 1 ? plot.x + (plot.width * index) / (values.length - 1) : centreOf(plot).x,
    y: heightOf(value),
  }));
  const feet = [at(points, -1), at(points, 0)].map(({ x }) => ({ x, y: bottom }));
  fill(ctx, [...points, ...feet], COLOUR.felt);
  for (const value of grid) {
    const y = Math.round(heightOf(value));
    line(
      ctx,
      [
        { x: plot.x, y },
        { x: right, y },
      ],
      2,
      COLOUR.rule,
    );
    if (value !== grid[0] && value !== grid.at(-1)) continue;
    write(
      ctx,
      `${value}`,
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
  const [text, size] = typeof value === 'string' ? [value, 34] : [nameOf(value), 30];
  panel(ctx, area, CARD_RADIUS, COLOUR.card);
  write(ctx, text, { x, y: area.y + 24 }, { ...fit, size, colour: COLOUR.text });
  write(ctx, label, { x, y: area.y + 56 }, { ...fit, size: 22, colour: COLOUR.muted });
}

function draw(scene: StatsScene): Picture {
  const { figures, ratings, accuracy } = scene;
  const graphs: Graph[] = [
    ...(ratings.length > 0
      ? [{ label: scene.graphLabel, values: ratings, grid: gridOf(ratings) }]
      : []),
    ...(accuracy ? [{ ...accuracy, grid: PERCENT_GRID }] : []),
  ];
  const strips = scene.strips.map((strip) => strip.draw());
  const rows = Math.ceil(figures.length / FIGURES_ACROSS);
  const across = Math.ceil(figures.length / rows);
  const topOf = (row: number): number => HEADING_HEIGHT + row * (FIGURE_HEIGHT + MARGIN);
  const areas = range(rows).flatMap((row) =>
    columns(band(topOf(row), FIGURE_HEIGHT), Math.min(across, figures.length - row * across)),
  );
  const below = (count: number): number =>
    topOf(rows) + sum(strips.slice(0, count).map(({ height }) => height + MARGIN));
  const graph = band(below(strips.length), graphs.length > 0 ? GRAPH_HEIGHT : GRAPH_HEIGHT / 2);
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
      for (const [index, one] of graphs.entries())
        paintGraph(ctx, one, at(columns(graph, graphs.length), index));
      if (graphs.length > 0) return;
      panel(ctx, graph, CARD_RADIUS, COLOUR.card);
      writeWithin(ctx, scene.emptyGraph, inset(graph, 16), { size: 28, colour: COLOUR.muted });
    },
  };
}

export const statsCard = cardOf('stats', draw);

/** One more row of figures for the card. */
export const figureStrip = cardOf(
  'figures',
  ({ title, figures }: Pick<StatsScene, 'figures'> & { readonly title?: string }) => {
    const area = band(title ? TITLE_HEIGHT : 0, FIGURE_HEIGHT);
    return {
      height: area.y + area.height,
      paint(ctx) {
        if (title) write(ctx, title, { x: area.x + 20, y: 11 }, { size: 25, colour: COLOUR.gold });
        for (const [index, figure] of figures.entries())
          paintFigure(ctx, figure, at(columns(area, figures.length), index));
      },
    };
  },
);
