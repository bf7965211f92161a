import { expect, test } from 'vitest';
import { PARTITIONS, partitionOf } from '../../src/store/partition.ts';

test('spreads one shard’s servers evenly, though their ids differ only in the time', () => {
  const counts = new Array(PARTITIONS).fill(0);
  for (let n = 0n; n < 32_000n; n++)
    counts[partitionOf(`${(300_000_000_000n + n * 32n) << 22n}`)]++;
  expect(Math.min(...counts)).toBeGreaterThan(880);
  expect(Math.max(...counts)).toBeLessThan(1120);
});

test('never moves a server, whose data would be left behind', () => {
  expect(['1', '1258291200000000000'].map(partitionOf)).toEqual([19, 17]);
});
