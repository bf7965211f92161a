import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DAY_MS, systemClock } from '../../../src/base/clock.ts';
import { range } from '../../../src/base/list.ts';
import { ChampionRoles } from '../../../src/features/seasons/champion-roles.ts';
import { Fame } from '../../../src/features/seasons/fame.ts';
import { Seasons } from '../../../src/features/seasons/seasons.ts';
import { createOutbox } from '../../../src/platform/delivery/outbox.ts';
import { jobStore } from '../../../src/platform/jobs/store.ts';
import { backup, restore } from '../../../src/storage/backup.ts';
import { Club, idOf, namesOn } from '../../records/club.ts';
import { boardsOf, oldClub, upgrade } from '../../storage/migrations/old-boards.ts';
import { hasRedis, startCluster } from '../../support/redis.ts';
import { open, tempFolder, tempRedis } from '../../support/stores.ts';

const AUDIENCE = { channelId: '5', locale: 'de' };

const STORES = {
  'the embedded store': () => open(),
  ...(hasRedis && {
    Redis: async () => open({ redisUrl: (await tempRedis()).url }),
    async 'a cluster'() {
      const cluster = await startCluster();
      onTestFinished(() => cluster.stop());
      return open({ redisUrl: cluster.url });
    },
  }),
};

test.each(Object.entries(STORES))('two bots rank old boards again on %s', async (_, start) => {
  const { club, boards } = await oldClub('2', await start());
  expect(await club.champions()).toEqual(['']);
  await Promise.all([upgrade(club.database), upgrade(club.database)]);
  expect(await club.champions()).toEqual(['Cleo = Cy']);
  expect(await boardsOf(club)).toEqual(boards);
});

test.each(Object.entries(STORES))(
  'a season ends once on %s, and outlasts a backup',
  async (_, start) => {
    const club = new Club(await start());
    const { id, records, database } = club;
    const owed = async (from = database) =>
      (await jobStore(from).due(Number.MAX_SAFE_INTEGER, () => true))
        .map(({ kind }) => kind)
        .sort();
    await club.seasons.setMonthly(id, AUDIENCE);
    await club.championRoles.set(id, '7', AUDIENCE);
    await club.finish('Ben > Ana');
    const traded = await club.finish('Ana+Cleo > Ben+Dev');
    club.now += 30 * DAY_MS;
    await club.finish('Ana+Ben > Cleo+Dev');
    await Promise.all(range(4).map(() => new Seasons(club.process(database)).endIfDue(id)));
    await Promise.all([club.expire(), club.champions(), records.void(id, traded)]);
    await records.forget(id, idOf('Cleo'));
    expect([await club.champions(), await club.champions('months')]).toEqual([['Ben'], ['Ben']]);

    const [file, copy] = [join(tempFolder(), 'domino.backup'), await open()];
    await backup(database, file);
    expect(await restore(copy, file)).toMatchObject({ ok: true });
    const restored = club.process(copy);
    expect((await new Fame(restored).reigning(id))!.champions.map(namesOn)).toEqual(['Ben']);
    expect((await restored.pairs(id, { period: 'all', page: 1 }, '')).rows.map(namesOn)).toEqual([
      'Ana+Ben',
    ]);
    expect(await new Seasons(restored).schedule(id)).toMatchObject({
      season: 2,
      monthly: AUDIENCE,
    });
    expect(await new ChampionRoles(copy).of(id)).toMatchObject({ roleId: '7' });
    expect(await owed(copy)).toEqual(['announce-season', 'end-season', 'expire-data', 'move-role']);

    // Once the server is purged, each job finds nothing and removes itself.
    await records.housekeeping.serverLeft(id);
    club.now += 30 * DAY_MS;
    await club.expire();
    await club.seasons.endIfDue(id);
    const unreached = () => Promise.reject(new Error('Nothing is left to post'));
    const outbox = createOutbox({
      database,
      api: unreached,
      attach: unreached,
      clock: systemClock,
    });
    await outbox
      .handler({ concurrency: 1, compose: unreached })
      .run({ kind: 'announce-season', scopeId: id, id: '1' });
    await club.championRoles.finish(id, 0, []);
    expect([await club.stored(), await owed()]).toEqual([[], []]);
  },
);
