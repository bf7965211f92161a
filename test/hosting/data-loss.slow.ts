import { readdirSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DURABLE, hasRedis, startCluster } from '../support/redis.ts';
import { tempRedis } from '../support/stores.ts';
import { openSite } from './site.ts';

// These start several processes in turn.
vi.setConfig({ testTimeout: 180_000 });

const ALLOWED = { ALLOW_DATA_LOSS: 'true' };
const EVICTING = [...DURABLE, '--maxmemory-policy', 'allkeys-lru'];
const EVICTS = 'allkeys-lru, so games.*CONFIG SET maxmemory-policy noeviction';

/** `start` must say this and the way out in one line, and exit before any call to Discord. */
async function expectRefusal(env: NodeJS.ProcessEnv, causeAndFix: string) {
  const { domino, standIn, folder } = await openSite();
  expect(await domino('start', env).ended).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(`^.*${causeAndFix}.*set ALLOW_DATA_LOSS=true\\.\n$`),
  });
  expect(standIn.requests).toEqual([]);
  expect(readdirSync(folder)).toEqual([]);
}

/** `doctor` fails without the setting. With it, `doctor` and `start` warn, and the bot plays. */
async function expectAllowed(env: NodeJS.ProcessEnv, cause: string) {
  const { domino, party } = await openSite();
  expect(await domino('doctor', env).ended).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(`\nproblem .*${cause}.*\n +fix .*will not start`),
  });
  expect(await domino('doctor', { ...env, ...ALLOWED }).ended).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(`\nwarning .*${cause}.*ALLOW_DATA_LOSS allows`),
  });
  await domino('start', { ...env, ...ALLOWED }).says(new RegExp(`"warn".*${cause}[\\s\\S]*Ready`));
  await party.deal();
  // The way to a better store must not need the setting.
  expect((await domino('backup file', env).ended).status).toBe(0);
}

describe('a disk that will not last', () => {
  test.each([
    ['Heroku', { DYNO: 'worker.1' }],
    ['Render', { RENDER: 'true' }],
    ['Railway', { RAILWAY_PROJECT_ID: '1', DOMINO_IMAGE: '1' }],
    ['Docker', { DOMINO_IMAGE: '1', ALLOW_DATA_LOSS: 'false' }],
  ])('is refused on %s', (name, env) =>
    expectRefusal(env, `will be lost when ${name} replaces.*Set REDIS_URL`),
  );

  test('is used if the host allows it', () => expectAllowed({ DYNO: '1' }, 'will be lost'));

  test('does not stop the playground', async () => {
    const { domino } = await openSite();
    await domino('playground', { DYNO: '1', PORT: '0' }).says(/The playground is at/);
  });
});

describe.runIf(hasRedis)('a Redis that evicts keys', () => {
  test.each(['CONFIG', 'INFO'])(
    'is refused, and not written to, even without %s',
    async (hidden) => {
      const redis = await tempRedis(EVICTING);
      await redis.call('ACL', 'SETUSER', 'bot', 'on', '>pw', '~domino:*', '+@all', `-${hidden}`);
      await expectRefusal({ REDIS_URL: redis.url.replace('//', '//bot:pw@') }, EVICTS);
      expect(await redis.call('DBSIZE')).toBe(0);
    },
  );

  test('is refused as one master of a Cluster', async () => {
    const cluster = await startCluster();
    onTestFinished(() => cluster.stop());
    const [first, last] = [cluster.nodes[0]!, cluster.nodes.at(-1)!];
    await last.call('CONFIG', 'SET', 'maxmemory-policy', 'allkeys-lru');
    await expectRefusal({ REDIS_URL: first.url }, `:${last.port}: .*${EVICTS}`);
  });

  test('is used if the host allows it', async () =>
    expectAllowed({ REDIS_URL: (await tempRedis(EVICTING)).url }, 'allkeys-lru'));

  test.each(['noeviction', 'volatile-lru'])('is cured by %s, on any disk', async (policy) => {
    const [{ domino }, redis] = await Promise.all([openSite(), tempRedis(EVICTING)]);
    await redis.call('CONFIG', 'SET', 'maxmemory-policy', policy);
    const bot = domino('start', { REDIS_URL: redis.url, DYNO: '1' });
    await bot.says(/Ready/);
    expect(bot.said.stdout).not.toContain('"warn"');
  });
});
