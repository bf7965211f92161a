import { describe, expect, test } from 'vitest';
import { faultsOf } from '../../src/cli/discord-problems.ts';
import { fetchApplication } from '../../src/platform/discord/gateway/application.ts';
import { scrape } from '../hosting/process.ts';
import { openSite } from '../hosting/site.ts';
import { eventually, hasRedis } from '../support/redis.ts';
import { tempRedis } from '../support/stores.ts';

test('commands are registered only when they differ from what Discord has', async () => {
  const { bot, standIn } = await openSite();
  const registrations = async () => {
    await (await bot()).stop();
    return standIn.requests.filter(({ route }) => route === 'putCommands').length;
  };
  expect(await registrations()).toBe(1);
  expect(await registrations()).toBe(1);
  standIn.world.commands = standIn.world.commands.map((old) => ({ ...old, description: 'Old' }));
  expect(await registrations()).toBe(2);
});

test('an Entry Point command is left standing, and is no reason to register again', async () => {
  const { bot, standIn } = await openSite();
  standIn.world.entryPoint = { name: 'launch', type: 4 };
  await (await bot()).stop();
  await (await bot()).stop();
  expect(standIn.requests.filter(({ route }) => route === 'putCommands')).toMatchObject([
    { status: 200, body: expect.arrayContaining([{ name: 'launch', type: 4 }]) },
  ]);
});

describe('a failure at the start is put in one line', () => {
  test.each(['application', 'gateway', 'getCommands', 'putCommands'] as const)(
    'an outage of %s',
    async (route) => {
      const { bot, standIn } = await openSite();
      standIn.fail(route, { status: 503, times: 9 });
      await expect(bot()).rejects.toMatchObject({
        name: 'Problem',
        message: expect.stringMatching(/^Cannot reach Discord at .*Check the network.*$/),
      });
    },
  );

  test('an address that is not the API', async () => {
    const { bot, server } = await openSite();
    await expect(bot({ apiUrl: server.url })).rejects.toThrow(/^Cannot reach .*DISCORD_API_URL/);
  });

  test('a shard that the gateway refuses', async () => {
    const { bot } = await openSite();
    await expect(bot({ shardCount: 1, shardIds: [1] })).rejects.toThrow('Check SHARD_IDS');
  });
});

test('an application that would get no interactions is not started', async () => {
  const { standIn, server } = await openSite();
  const sound = await fetchApplication(standIn.token, server.apiUrl);
  const fixes = (change: Partial<typeof sound>, shardCount?: number) =>
    faultsOf({ ...sound, ...change }, { shardCount, shardIds: undefined }).map(
      ({ level, fix }) => `${level}: ${fix}`,
    );
  expect(fixes({})).toEqual([]);
  expect(fixes({ hasEndpoint: true }).join()).toMatch(/^problem: .*Interactions Endpoint URL/);
  expect(fixes({ shards: 3 }, 2).join()).toMatch(/^warning: Raise/);
});

test.runIf(hasRedis)('health follows the gateway and the store', async () => {
  const [{ bot, logged, standIn, party }, redis] = await Promise.all([openSite(), tempRedis()]);
  await bot({ redisUrl: redis.url, port: 0 });
  const monitor = `http://127.0.0.1:${logged.find(({ port }) => port)!.port}`;
  const becomes = (status: number, health: object) =>
    eventually(async () => {
      const response = await fetch(`${monitor}/healthz`);
      expect([response.status, await response.json()]).toEqual([status, health]);
    });

  await becomes(200, { gateway: true, store: true });
  expect((await fetch(`${monitor}/`)).status).toBe(404);

  await redis.kill();
  await becomes(503, { gateway: true, store: false });
  await party.host.command(party.channel, '/domino start').reply;
  const metrics = await scrape(monitor);
  expect(metrics.get('domino_store_up')).toBe(0);
  expect(metrics.get('domino_store_failures_total')).toBeGreaterThan(0);
  await redis.restart();
  await becomes(200, { gateway: true, store: true });

  standIn.dropGateway();
  await becomes(503, { gateway: false, store: true });
  await becomes(200, { gateway: true, store: true });
  expect(logged.map(({ msg }) => msg).filter((msg) => /^Gateway/.test(String(msg)))).toEqual([
    'Gateway connected',
    'Gateway disconnected',
    'Gateway connected',
  ]);
});
