import { expect, test, vi } from 'vitest';
import { StoreUnavailable } from '../../../src/base/store-unavailable.ts';
import { MAX_ATTEMPTS, transact } from '../../../src/platform/store/transaction.ts';
import { MemoryDatabase } from '../../support/memory-database.ts';
import { ANYTHING, collect, put, rank } from '../../support/stores.ts';

async function holding(...items: ReturnType<typeof put>[]) {
  const database = new MemoryDatabase();
  await database.write(0, ANYTHING, items);
  return database;
}

test('sees its own writes, which nobody else does before the commit', async () => {
  const database = await holding(put('a', 'old'), put('b', 'old'), rank('gone', 'm', 1));
  await transact(database, 0, async (tx) => {
    tx.put('a', 'new');
    tx.delete('b');
    tx.drop('gone');
    tx.rank('due', 'a', 5);
    tx.rank('due', 'b', 6);
    tx.unrank('due', 'b');
    expect(await tx.getMany(['a', 'b', 'c'])).toEqual(['new', null, null]);
    expect(await database.read(0, ['a', 'b'])).toEqual(['old', 'old']);
  });
  expect(await collect(database.scan(0, ''))).toEqual([put('a', 'new'), rank('due', 'a', 5)]);
});

test('runs again when something that it only read has changed', async () => {
  const database = await holding(put('turn', 'ann'));
  const result = await transact(database, 0, async (tx) => {
    const turn = await tx.get('turn');
    await database.write(0, ANYTHING, [put('turn', 'bo')]);
    expect(await tx.get('turn')).toBe(turn);
    tx.put(`moved:${turn}`, 'yes');
    return turn;
  });
  expect(result).toBe('bo');
  expect(await database.read(0, ['moved:ann', 'moved:bo'])).toEqual([null, 'yes']);
});

test('writes nothing when nothing changed, or when the work throws', async () => {
  const database = await holding(put('a', 'same'));
  const write = vi.spyOn(database, 'write');
  await transact(database, 0, async (tx) => {
    await tx.getMany(['a', 'none']);
    tx.put('a', 'same');
    tx.delete('none');
  });
  const failing = transact(database, 0, (tx) => {
    tx.put('a', 'new');
    throw new Error('bug');
  });
  await expect(failing).rejects.toThrow('bug');
  expect(write).not.toHaveBeenCalled();
});

test('gives up when it loses every race', async () => {
  const database = await holding();
  let runs = 0;
  const loser = transact(database, 0, async (tx) => {
    await tx.get('a');
    await database.write(0, ANYTHING, [put('a', `${++runs}`)]);
    tx.put('a', 'mine');
  });
  await expect(loser).rejects.toThrow(StoreUnavailable);
  expect(runs).toBe(MAX_ATTEMPTS);
});
