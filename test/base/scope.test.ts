import { expect, test } from 'vitest';
import {
  channelScopeId,
  isServer,
  PARTITIONS,
  partitionOf,
  shardOf,
} from '../../src/base/scope.ts';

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

test('a server’s scope is its id, on the shard that Discord sends it to', () => {
  const guildId = `${5n << 22n}`;
  expect([shardOf(guildId, 3), isServer(guildId)]).toEqual([2, true]);
});

test('a channel without a server is a scope of its own on shard 0, which no server shares', () => {
  const channelId = `${5n << 22n}`;
  const scopeId = channelScopeId(channelId);
  expect(scopeId).not.toBe(channelId);
  expect([shardOf(scopeId, 3), isServer(scopeId)]).toEqual([0, false]);
});
