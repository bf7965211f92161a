import { sum } from './list.ts';

export type Outage = readonly [from: number, to: number];

const OUTAGES_KEPT = 50;

/** Sorts outages, and joins those that overlap. */
export function mergeOutages(outages: readonly Outage[]): Outage[] {
  const merged: Outage[] = [];
  for (const [from, to] of outages.toSorted(([a], [b]) => a - b)) {
    const last = merged.at(-1);
    if (last && from <= last[1]) merged.splice(-1, 1, [last[0], Math.max(last[1], to)]);
    else if (from < to) merged.push([from, to]);
  }
  return merged.slice(-OUTAGES_KEPT);
}

/** How much of the time since a moment fell in an outage. */
export const downtimeMs = (outages: readonly Outage[], since: number): number =>
  sum(mergeOutages(outages).map(([from, to]) => Math.max(0, to - Math.max(from, since))));
