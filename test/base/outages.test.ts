import { expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../src/base/clock.ts';
import { range } from '../../src/base/list.ts';
import { downtimeMs, mergeOutages } from '../../src/base/outages.ts';

const every = (ms: number) => range(150).map((n) => [n * ms, n * ms + SECOND_MS] as const);

test('a slow turn gets back each of many short outages', () => {
  expect(downtimeMs(every(MINUTE_MS), 0)).toBe(150 * SECOND_MS);
});

test('outages of long ago are dropped', () => {
  expect(mergeOutages(every(DAY_MS))).toHaveLength(50);
});
