import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { DAY_MS } from '../../src/base/clock.ts';
import { range } from '../../src/base/list.ts';
import { partitionOf } from '../../src/base/scope.ts';
import { StoreUnavailable } from '../../src/base/store-unavailable.ts';
import type { Database } from '../../src/platform/store/database.ts';
import { verifyRecord } from '../../src/records/model/verify.ts';
import { openDatabase } from '../../src/storage/open.ts';
import { makeRecord, parseRecord } from '../../src/table/model/record-file.ts';
import { resultDocument } from '../../src/table/store/result-queue.ts';
import { settingsStore } from '../../src/table/store/settings.ts';
import { must } from '../support/games.ts';
import { MemoryDatabase } from '../support/memory-database.ts';
import { hasRedis, startRedis } from '../support/redis.ts';
import { ANYTHING, put } from '../support/stores.ts';
import { Club, idOf, movesOf, times } from './club.ts';

const STORES = {
  memory: async () => ({ database: new MemoryDatabase(), stop: async () => {} }),
  async embedded() {
    const dataDir = await mkdtemp(join(tmpdir(), 'domino-records-'));
    const stop = () => rm(dataDir, { recursive: true });
    return { database: await openDatabase({ dataDir }), stop };
  },
  ...(hasRedis && {
    async Redis() {
      const { url, stop } = await startRedis();
      return { database: await openDatabase({ redisUrl: url, dataDir: '' }), stop };
    },
  }),
};

/** The same store, with `around` wrapped round each write. They are numbered from 1. */
function meddled(
  database: Database,
  around: (write: () => Promise<boolean>, number: number) => Promise<boolean>,
): Database {
  let writes = 0;
  const write: Database['write'] = (...args) => around(() => database.write(...args), ++writes);
  return new Proxy(database, {
    get: (_, name: keyof Database) => (name === 'write' ? write : database[name]?.bind(database)),
  });
}

const crashing = (database: Database, at: number, applied: boolean) =>
  meddled(database, async (write, number) => {
    if (number < at) return write();
    if (number === at && applied) await write();
    throw new StoreUnavailable('The process died');
  });

const EVENING = ['Ana > Ben', 'Ana+Ben > Cleo+Dev', 'Dev > Ana > Cleo'];

describe.each(Object.entries(STORES))('%s', (_, start) => {
  let database: Database;
  let stop: () => Promise<void>;
  let club: Club;

  beforeAll(async () => {
    ({ database, stop } = await start());
  });
  beforeEach(() => {
    club = new Club(database);
  });
  afterAll(async () => {
    await database.close();
    await stop();
  });

  /** Without the server's id, and the expiry job's time, which depends on that id. */
  const contents = async (of: Club) =>
    (await of.stored())
      .join('\n')
      .replaceAll(of.id, '')
      .replace(/(expire-data:0) \d+/, '$1');

  async function expireAfter(days: number) {
    club.now += days * DAY_MS;
    await club.expire();
  }

  async function expectOneCalmEvening(actual: Club) {
    const calm = new Club();
    await calm.playAll(...EVENING);
    expect(await contents(actual)).toEqual(await contents(calm));
  }

  test('applies each result once and in order while processes race', async () => {
    for (const result of EVENING) await club.finish(result);
    await Promise.all(range(6).map(() => club.process(database).settle(club.id)));
    await expectOneCalmEvening(club);
    expect(await club.stats('Ana')).toMatchObject({ games: 3, wins: 2 });
  });

  test('neither loses nor doubles a result, wherever a crash falls', async () => {
    for (const [at, applied] of [1, 2, 3].flatMap((n) => [
      [n, false] as const,
      [n, true] as const,
    ])) {
      const struck = new Club(database);
      for (const result of EVENING) await struck.finish(result);
      const dying = struck.process(crashing(database, at, applied));
      await expect(dying.settle(struck.id)).rejects.toThrow(StoreUnavailable);
      await struck.records.settle(struck.id);
      await expectOneCalmEvening(struck);
    }
  });

  test('recognises its own write when the reply is lost and it is sent again', async () => {
    for (const result of EVENING) await club.finish(result);
    const twice = meddled(database, (write) => write().then(write));
    await club.process(twice).settle(club.id);
    await expectOneCalmEvening(club);
  });

  test('ignores a result that is queued a second time', async () => {
    const { id } = await club.play('Ana > Ben');
    await club.play('Ana > Ben', { id });
    expect(await club.stats('Ana')).toMatchObject({ games: 1 });
  });

  test('leaves an unreadable result to its own job, and applies those behind it', async () => {
    const id = await club.finish('Ana > Ben');
    await club.finish('Cleo > Dev');
    const damage = put(resultDocument.key({ scopeId: club.id, id }), '{"id":');
    await database.write(partitionOf(club.id), ANYTHING, [damage]);
    expect(await club.names()).toEqual(['Cleo', 'Dev']);
    await expect(club.records.record({ scopeId: club.id, id })).rejects.toThrow('cannot be read');
  });

  test('pages a board on which equals share a rank, and always finds the asker', async () => {
    await club.playAll(...range(11).map((n) => `W${n} > L${n}`), 'W3 > Ana');
    const ranks = async (page: number) => (await club.board({ page })).rows.map((row) => row.rank);
    expect(await ranks(1)).toEqual([1, ...times(4, 2)]);
    expect(await ranks(3)).toEqual([2, 12, ...times(3, 13)]);
    expect(await club.board({ page: 99 })).toMatchObject({ page: 5, pages: 5, total: 23 });
    expect(await club.board({ page: -1 })).toMatchObject({ page: 1, own: { rank: 12 } });
    expect((await club.board({}, 'Nobody')).own).toBeNull();
  });

  test('voids once for two moderators, and takes any typed text as an id', async () => {
    await club.play('Ana > Ben');
    const id = await club.finish('Ana > Ben');
    const results = await Promise.all([1, 2].map(() => club.records.void(club.id, id)));
    expect(results.filter((result) => result.ok)).toHaveLength(1);
    expect(await club.stats('Ana')).toMatchObject({ games: 1, rating: 1038 });
    for (const text of ['x'.repeat(6000), '\0', '*', '\ud83d']) {
      expect(await club.records.void(club.id, text)).toMatchObject({
        refusal: { reason: 'not-found' },
      });
    }
  });

  test('starts one season for a double click, and deletes all but its final board', async () => {
    const id = await club.finish('Ana > Ben');
    const clicks = await Promise.all([1, 2].map(() => club.seasons.end(club.id, 1)));
    expect([...clicks, await club.records.season(club.id)]).toEqual([2, 2, 2]);
    expect([await club.names(), await club.stats('Ana')]).toEqual([[], null]);
    expect(movesOf(await club.play('Ben > Ana'))).toEqual([38, -38]);
    expect(await contents(club)).toContain(':season:1:whole:block');
    await expireAfter(0);
    expect(await contents(club)).not.toMatch(/^:season:1:(?![^:]+:overall:)/m);
    expect(await club.champions()).toEqual(['Ana']);
    expect(await club.names()).toEqual(['Ben', 'Ana']);
    expect(await club.records.match(club.id, id)).toMatchObject({ season: 1 });
  });

  test('forgets a player, queued results included, and leaves the others whole', async () => {
    await club.playAll(...EVENING, 'Ana > cpu');
    const id = await club.finish('Ben > Ana');
    const [twin, elsewhere] = [new Club(), new Club(database)];
    await twin.playAll(...EVENING, 'Ana > cpu', 'Ben > Ana');
    await elsewhere.play('Ana > Ben');

    await club.records.forget(club.id, idOf('Ana'));
    expect(await contents(club)).not.toMatch(new RegExp(`Ana|${idOf('Ana')}`));
    expect([await club.stats('Ana'), (await club.history('Ana')).total]).toEqual([null, 0]);
    expect(await club.board({ period: 'month', preset: 'block' })).toMatchObject({ total: 3 });
    const { rating, games, series } = (await twin.stats('Ben'))!;
    expect(await club.stats('Ben')).toMatchObject({ rating, games, series, partner: null });

    const match = (await club.records.match(club.id, id))!;
    expect(match.players[1]).toMatchObject({ person: null, forgotten: true, rating: null });
    expect(verifyRecord(must(parseRecord(makeRecord(match)))).ok).toBe(true);
    const [, withComputer] = await club.records.findVoidable(club.id, {
      accepts: () => true,
      limit: 2,
    });
    expect(withComputer!.players.map((seat) => seat.forgotten)).toEqual([true, false]);
    expect(await elsewhere.names()).toEqual(['Ana', 'Ben']);

    await club.play('Ana > Eli');
    expect(await club.stats('Ana')).toMatchObject({ games: 1, rating: 1038 });
    expect(await club.records.match(club.id, id)).toEqual(match);
  });

  test('reads matches again only for a search that they fit, and never offers a stale one', async () => {
    await club.playAll('Ana > Ben', 'Ben > Eli');
    let described = 0;
    const search = async (name: string) => {
      const keywords = {
        language: 'en',
        of: ({ players }) => `${++described} ${players.map(({ person }) => person?.name)}`,
        fit: (text: string) => text.includes(name),
      };
      return club.records.findVoidable(club.id, { keywords, accepts: () => true, limit: 9 });
    };
    expect([await search('Z'), await search('Zo'), described]).toEqual([[], [], 2]);
    await club.play('Zoe > Ana');
    const [won] = await search('Zoe');
    await club.records.void(club.id, won!.id);
    await club.records.forget(club.id, idOf('Eli'));
    expect([await search('Zoe'), await search('Eli')]).toEqual([[], []]);
    expect(await search('Ben')).toHaveLength(2);
  });

  test('lists history newest first, and drops it after 90 days on a quiet server', async () => {
    await club.playAll(...range(12).map((n) => `Ana > P${n}`));
    const opponents = async (page: number) =>
      (await club.history('Ana', page)).rows.map((match) => match.players[1]!.person!.name);
    expect([(await opponents(1))[0], await opponents(4)]).toEqual(['P11', ['P2', 'P1', 'P0']]);
    expect((await club.history('Ana')).rows[0]).not.toHaveProperty('log');

    await expireAfter(50);
    expect(await contents(club)).not.toMatch(/:day:|:season:1:2026-03:(?!overall:)/);
    const kept = await club.play('Ana > Ben');
    club.now += 40 * DAY_MS;
    expect(await opponents(1)).toEqual(['Ben']);
    expect(await club.records.match(club.id, '1001')).toBeNull();
    await expireAfter(0);
    expect((await contents(club)).match(/:(summary|detail):\d+/g)).toHaveLength(2);
    expect(await club.records.match(club.id, kept.id)).toEqual(kept);
    await expireAfter(50);
    expect(await contents(club)).not.toMatch(/:summary|:detail|:matches|:expiries/);
    expect(await club.stats('Ana')).toMatchObject({ games: 13 });
  });

  test('purges a server 30 days after its removal, and no other', async () => {
    const other = new Club(database);
    await Promise.all([club.playAll(...EVENING), other.playAll(...EVENING)]);
    await club.records.housekeeping.serverLeft(club.id);
    await expireAfter(29.5);
    await club.records.housekeeping.serverLeft(club.id);
    expect(await club.names()).toHaveLength(4);
    await club.finish('Ana > Ben');
    await expireAfter(0);
    await expireAfter(0.5);
    expect(await club.stored()).toEqual([]);
    expect(await other.names()).toHaveLength(4);
  });

  test('finds at start-up who removed the bot, even with only settings saved', async () => {
    const [back, otherShard] = [new Club(database), new Club(database)];
    await club.records.housekeeping.serverJoined(club.id);
    await settingsStore(database).change(club.id, (settings) => settings);
    await Promise.all([back.play('Ana > Ben'), otherShard.play('Ana > Ben')]);
    await club.records.housekeeping.serverLeft(back.id);
    await club.records.housekeeping.reconcile(
      (id) => [club.id, back.id].includes(id),
      new Set([back.id]),
    );
    await expireAfter(30);
    for (const { id } of [back, otherShard]) await club.process(database).housekeeping.expire(id);
    expect(await club.stored()).toEqual([]);
    expect([await back.names(), await otherShard.names()].flat()).toHaveLength(4);
  });
});

describe('a large purge', () => {
  async function removedClub(items: number) {
    const club = new Club();
    await club.play('Ana > Ben');
    const bulk = range(items).map((n) => put(`${club.id}:bulk:${n}`, ''));
    await club.database.write(partitionOf(club.id), ANYTHING, bulk);
    await club.records.housekeeping.serverLeft(club.id);
    club.now += 30 * DAY_MS;
    return club;
  }

  test('is spread over runs of its job', async () => {
    const club = await removedClub(10_500);
    await club.expire();
    expect((await club.stored()).length).toBeGreaterThan(500);
    await club.expire();
    expect(await club.stored()).toEqual([]);
  });

  test('is finished, and touches nothing new, when the server returns in the middle', async () => {
    const club = await removedClub(600);
    const interrupted = meddled(club.database, async (write, number) => {
      if (number !== 3) return write();
      await club.records.housekeeping.serverJoined(club.id);
      await club.play('Ben > Ana');
      return write();
    });
    await club.process(interrupted).housekeeping.expire(club.id);
    expect((await club.stored()).join()).not.toContain('bulk');
    expect(await club.stats('Ben')).toMatchObject({ games: 1, rating: 1038 });
  });
});
