import { describe, expect, test, vi } from 'vitest';
import { StoreUnavailable } from '../../../src/base/store-unavailable.ts';
import { watchedDatabase } from '../../../src/platform/jobs/store.ts';
import { withCache } from '../../../src/platform/store/cache.ts';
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

describe('with a cache', () => {
  /** A process that has written `turn`, and the store that it shares with others. */
  async function afterWriting() {
    const shared = await holding();
    const own = withCache(watchedDatabase(shared, new Set()));
    await own.write(0, ANYTHING, [put('turn', 'ann')]);
    return { shared, own };
  }

  test('a change to what the process wrote last takes no read', async () => {
    const { shared, own } = await afterWriting();
    const read = vi.spyOn(shared, 'read');
    await transact(own, 0, async (tx) => tx.put('turn', `after ${await tx.get('turn')}`));
    expect(read).not.toHaveBeenCalled();
    expect(await shared.read(0, ['turn'])).toEqual(['after ann']);
  });

  test.each(['writes', 'only reads', 'throws'])(
    'work that %s sees what another process has written since',
    async (kind) => {
      const { shared, own } = await afterWriting();
      await shared.write(0, ANYTHING, [put('turn', 'bo')]);
      const seen = await transact(own, 0, async (tx) => {
        const turn = await tx.get('turn');
        if (kind === 'throws' && turn === 'ann') throw new Error('Not your turn');
        if (kind === 'writes') tx.put('moved', `${turn}`);
        return turn;
      });
      expect(seen).toBe('bo');
    },
  );

  test('a write whose reply was lost leaves nothing in the cache', async () => {
    const { shared, own } = await afterWriting();
    expect(own.cached?.(0, 'turn')).toBe('ann');
    vi.spyOn(shared, 'write').mockRejectedValueOnce(new StoreUnavailable('No reply'));
    await expect(own.write(0, ANYTHING, [put('turn', 'bo')])).rejects.toThrow('No reply');
    expect(own.cached?.(0, 'turn')).toBeUndefined();
  });
});
