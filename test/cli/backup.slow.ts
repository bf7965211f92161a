import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openSite } from '../hosting/site.ts';
import { hasRedis } from '../support/redis.ts';
import { tempRedis } from '../support/stores.ts';

test.runIf(hasRedis)(
  'a match moves to a Redis that a bot has been tried on, and back',
  async () => {
    const [{ bot, party, domino, folder }, redis] = await Promise.all([openSite(), tempRedis()]);
    const REDIS_URL = redis.url;
    const embedded = await bot();
    await party.deal();
    await party.step();
    await embedded.stop();
    expect(await domino('backup there').ended).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Saved \d+ items from .*data to there\.\n$/),
      stderr: 'Saving: 25%\nSaving: 50%\nSaving: 75%\nSaving: 100%\n',
    });

    const trial = await bot({ redisUrl: REDIS_URL });
    expect(await domino('restore there', { REDIS_URL }).ended).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^A bot is running on Redis at .*Stop it.*\n$/),
    });
    await trial.stop();
    expect(await domino('restore there', { REDIS_URL }).ended).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/Restoring: 100%\n$/),
    });

    const onRedis = await bot({ redisUrl: REDIS_URL });
    await party.step();
    await onRedis.stop();
    expect((await domino('backup back', { REDIS_URL }).ended).status).toBe(0);
    expect(await domino('restore back').ended).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^The store is not empty.*\n$/),
    });
    expect((await domino('restore back', { DATA_DIR: 'new' }).ended).status).toBe(0);

    await bot({ dataDir: join(folder, 'new') });
    expect((await party.playOut()).buttons.map(({ label }) => label)).toContain('Replay');
  },
);

test('a restore is refused beside an idle bot on the embedded store', async () => {
  const { bot, domino } = await openSite();
  await bot();
  expect(await domino('restore file').ended).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^A bot is running on .*data\. Stop it/),
  });
});

test('a backup of a store that is not there is refused, and makes none', async () => {
  const { domino, folder } = await openSite();
  expect(await domino('backup file').ended).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^There is no store in .*Set DATA_DIR or REDIS_URL/),
  });
  expect(await domino('backup').ended).toMatchObject({
    status: 2,
    stderr: 'Name a file. Usage: domino backup FILE\n',
  });
  expect(readdirSync(folder)).toEqual([]);
});
