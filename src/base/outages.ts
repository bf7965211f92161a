import { DAY_MS } from './clock.ts';
import { sum } from './list.ts';

export type Outage = readonly [from: number, to: number];

/** The latest so many are kept, and up to the most of those that a slow turn could span. */
const KEPT = { latest: 50, most: 500, withinMs: 2 * DAY_MS };

/** Sorts outages, and joins those that overlap. */
export function mergeOutages(outages: readonly Outage[]): Outage[] {
  const merged: Outage[] = [];
  for (const [from, to] of outages.toSorted(([a], [b]) => a - b)) {
    const last = merged.at(-1);
    if (last && from <= last[1]) merged.splice(-1, 1, [last[0], Math.max(last[1], to)]);
    else if (from < to) merged.push([from, to]);
  }
  const recentFrom = (merged.at(-1)?.[1] ?? 0) - KEPT.withinMs;
  const recent = merged.filter(([, to]) => to > recentFrom).length;
  return merged.slice(-Math.min(KEPT.most, Math.max(KEPT.latest, recent)));
}

/** How much of the time since a moment fell in an outage. */
export const downtimeMs = (outages: readonly Outage[], since: number): number =>
  sum(mergeOutages(outages).map(([from, to]) => Math.max(0, to - Math.max(from, since))));
