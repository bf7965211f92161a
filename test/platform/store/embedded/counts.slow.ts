import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { open as openLmdb } from 'lmdb';
import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../../../src/base/list.ts';
import type { Change, Database } from '../../../../src/platform/store/database.ts';
import { dice } from '../../../support/games.ts';
import { ANYTHING, open, rank, tempFolder } from '../../../support/stores.ts';

const INDEXES = ['a', 'b'];
const MEMBERS = 3000;

/** Changes two indexes at random, and keeps their scores to check against. */
function shuffler(seed: number) {
  const random = dice(seed);
  const below = (bound: number) => Math.floor(random() * bound);
  const scores = new Map(INDEXES.map((index) => [index, new Map<string, number>()]));

  function change(removals: number): Change {
    const [index, member, score] = [INDEXES[below(2)]!, `${below(MEMBERS)}`, below(500) - 250];
    if (random() >= removals) {
      scores.get(index)!.set(member, score);
      return rank(index, member, score);
    }
    scores.get(index)!.delete(member);
    return { kind: 'unrank', index, member };
  }

  async function expectPositions(database: Database) {
    for (const [index, own] of scores) {
      const entries = Array.from(own, ([member, score]) => ({ member, score }));
      entries.sort((a, b) => a.score - b.score || (a.member < b.member ? -1 : 1));
      expect(entries.length).toBeGreaterThan(100);
      expect(await database.count(1, index)).toBe(entries.length);
      const ranks = await Promise.all(entries.map(({ member }) => database.rank(1, index, member)));
      expect(ranks).toEqual(range(entries.length));
      for (const _ of range(100)) {
        const [offset, max, descending] = [below(entries.length), below(600) - 250, random() < 0.5];
        const within = entries.filter(({ score }) => score <= max);
        expect(await database.range(1, index, { offset, max, descending, limit: 3 })).toEqual(
          (descending ? within.reverse() : within).slice(offset, offset + 3),
        );
      }
    }
  }

  const apply = (database: Database, removals: number) =>
    database.write(
      1,
      ANYTHING,
      range(3 * MEMBERS).map(() => change(removals)),
    );
  return { apply, expectPositions };
}

test('ranks and pages stay right as large indexes grow and shrink', async () => {
  const { apply, expectPositions } = shuffler(1);
  const database = await open();
  for (const removals of [0.1, 0.9]) {
    await apply(database, removals);
    await expectPositions(database);
  }
});

test('a store from before the counts is read as it is, and counted when a bot opens it', async () => {
  const { apply, expectPositions } = shuffler(2);
  const dataDir = tempFolder();
  const old = await open({ dataDir });
  await apply(old, 0.1);
  await old.close();
  const lmdb = openLmdb({ path: dataDir, noSubdir: false, overlappingSync: false });
  lmdb.openDB('counts', {}).dropSync();
  await lmdb.close();

  await expectPositions(await open({ dataDir, looking: true }));
  const database = await open({ dataDir });
  await expectPositions(database);
  await apply(database, 0.5);
  await expectPositions(database);
});

test('the counts of a format-2 store, which may be stale, are made again once', async () => {
  const { apply, expectPositions } = shuffler(3);
  const dataDir = tempFolder();
  const database = await open({ dataDir });
  const lmdb = openLmdb({ path: dataDir, noSubdir: false, overlappingSync: false });
  onTestFinished(() => lmdb.close());
  const counts = lmdb.openDB('counts', { keyEncoding: 'binary', encoding: 'binary' });
  await apply(database, 0.1);
  const stale = Array.from(counts.getRange());
  await apply(database, 0.5);
  counts.clearSync();
  for (const { key, value } of stale) counts.putSync(key, value);
  lmdb
    .openDB('counts', { keyEncoding: 'binary', encoding: 'ordered-binary' })
    .putSync(Buffer.of(0), 0);
  await expectPositions(await open({ dataDir }));

  const mended = readFileSync(join(dataDir, 'data.mdb'));
  await open({ dataDir });
  expect(readFileSync(join(dataDir, 'data.mdb')).equals(mended)).toBe(true);
});
