import { expect, test } from 'vitest';
import { range } from '../../src/base/list.ts';
import { isEmpty, readUsage, usageCounter } from '../../src/storage/index.ts';
import type { Table } from '../../src/table/model/table.ts';
import { MemoryDatabase } from '../support/memory-database.ts';

test('20,000 players are counted within 1%, and counts alone leave a store empty', async () => {
  const database = new MemoryDatabase();
  const seats = range(20_000).map((n) => ({ person: { id: `${10n ** 17n + BigInt(n)}` } }));
  await usageCounter(database, 'a', () => 1)({ match: {}, seats } as unknown as Table, null);
  const { players } = await readUsage(database, 2);
  expect(Math.abs(players[0]!.count - 20_000)).toBeLessThan(200);
  expect(await isEmpty(database)).toBe(true);
});
