import blossom from 'edmonds-blossom-fixed';
import { at, range } from '../../../base/list.ts';

/** Splits an even number of items into pairs at the lowest total cost. Costs are whole numbers. */
export function cheapestMatching<T>(items: readonly T[], costOf: (a: T, b: T) => number): [T, T][] {
  const costs = range(items.length).flatMap((b) =>
    range(b).map((a) => [a, b, costOf(at(items, a), at(items, b))] as const),
  );
  const ceiling = Math.max(...costs.map(([, , cost]) => cost)) + 1;
  const mates = blossom(
    costs.map(([a, b, cost]) => [a, b, ceiling - cost]),
    true,
  );
  return mates.flatMap((mate, index): [T, T][] =>
    mate > index ? [[at(items, index), at(items, mate)]] : [],
  );
}
