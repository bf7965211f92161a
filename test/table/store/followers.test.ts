import { expect, test } from 'vitest';
import { partitionOf } from '../../../src/base/scope.ts';
import { Blocks } from '../../../src/platform/blocks/blocks.ts';
import { type Transaction, transact } from '../../../src/platform/store/transaction.ts';
import { close } from '../../../src/table/model/ending.ts';
import { takeEnded } from '../../../src/table/store/writes.ts';
import { Tables } from '../../../src/table/tables.ts';
import { storesOn } from '../../support/in-memory.ts';
import { ManualClock } from '../../support/manual-clock.ts';
import { MemoryDatabase } from '../../support/memory-database.ts';
import { person } from '../model/sitting.ts';

const ref = { scopeId: '1', id: 't' };

async function followedTable() {
  const database = new MemoryDatabase();
  const { tableStore: store, jobStore } = storesOn(database);
  const clock = new ManualClock();
  const blocks = new Blocks(database, clock);
  const tables = new Tables({ store, blocks, clock, newSecret: () => '0'.repeat(64) });
  const host = person('Ana');
  await tables.open({
    ...ref,
    channelId: '2',
    locale: 'en-US',
    host,
    guests: [{ person: host }],
    preferences: { preset: 'block', house: {}, pace: 'normal', level: 'normal' },
    followers: [
      { kind: 'first', id: 'a' },
      { kind: 'second', id: 'b' },
    ],
  });
  const within = <T>(work: (tx: Transaction) => Promise<T>) =>
    transact(database, partitionOf(ref.scopeId), work);
  const owed = async () =>
    (await jobStore.due(Number.MAX_SAFE_INTEGER, () => true))
      .map((job) => job.kind)
      .filter((kind) => ['first', 'second'].includes(kind));
  return { tables, store, within, owed };
}

test('each follower hears of the end once, and the table is kept until all have', async () => {
  const { tables, store, within, owed } = await followedTable();
  const take = (kind: string) => within((tx) => takeEnded(tx, { ...ref, kind }));
  expect(await owed()).toEqual([]);

  await tables.change(ref, close('agreed'));
  expect(await owed()).toEqual(['first', 'second']);
  expect((await take('first'))?.followerId).toBe('a');
  expect(await take('first')).toBeNull();
  await store.removeEnded(ref, 0, false);
  expect((await take('second'))?.table.ended?.how).toBe('agreed');
  expect(await owed()).toEqual([]);

  await store.removeEnded(ref, 0, false);
  expect(await tables.load(ref)).toBeNull();
});
