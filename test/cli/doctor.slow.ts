import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadConfig } from '../../src/cli/config.ts';
import { doctor } from '../../src/cli/doctor.ts';
import { jobStore } from '../../src/platform/jobs/store.ts';
import { openSite } from '../hosting/site.ts';
import { DURABLE, hasRedis } from '../support/redis.ts';
import { ANYTHING, open, put, tempRedis } from '../support/stores.ts';

async function openDoctor() {
  const site = await openSite();
  async function examine(changes: NodeJS.ProcessEnv = {}) {
    const lines: string[] = [];
    const config = await loadConfig({ ...site.settings, ...changes }, site.folder);
    const status = await doctor(config, (line) => lines.push(line));
    return { status, text: lines.join('\n') };
  }
  return { ...site, examine };
}

test('before the first start it finds nothing wrong, and changes nothing', async () => {
  const { examine, folder, standIn } = await openDoctor();
  const { status, text } = await examine();
  expect(status).toBe(0);
  expect(text).toMatch(/^ok +The token belongs to Bot\. Invite it with https:/);
  expect(text).toMatch(/^warning .*slash commands.*\n +fix +Run `domino start`/m);
  expect(text).toMatch(/^ok +The embedded store will be made/m);
  expect(text).toMatch(/^ok +The fonts draw Latin, Cyrillic/m);
  expect(readdirSync(folder)).toEqual([]);
  expect(standIn.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
});

test('beside a running bot all is well', async () => {
  const { bot, party, domino } = await openDoctor();
  await bot();
  await party.deal();
  const { status, stdout } = await domino('doctor').ended;
  expect(status).toBe(0);
  expect(stdout).toMatch(/^(ok .*\n){5}$/);
  expect(stdout).toContain('Live tables: 1.');
});

test('a job that keeps failing is shown, with its error', async () => {
  const { examine, folder } = await openDoctor();
  const jobs = jobStore(await open({ dataDir: join(folder, 'data') }));
  const fail = () =>
    jobs.fail({ kind: 'record-result', scopeId: '1', id: 'abc' }, 'No ink', () => 0);
  for (let attempts = 0; attempts < 4; attempts++) await fail();
  expect((await examine()).status).toBe(0);
  await fail();
  expect(await examine()).toEqual({
    status: 1,
    text: expect.stringMatching(
      /^problem +The job record-result for abc in 1 .* set aside: No ink$/m,
    ),
  });
});

test('one problem does not hide the next', async () => {
  const { examine, folder } = await openDoctor();
  writeFileSync(join(folder, 'file'), '');
  const { status, text } = await examine({ DISCORD_TOKEN: 'wrong', DATA_DIR: 'file/data' });
  expect(status).toBe(1);
  expect(text).toMatch(
    /^problem .*Reset Token.*\nproblem .*\n +fix +Set DATA_DIR.*\nok +The fonts/,
  );
  expect((await examine({ DISCORD_TOKEN: '' })).text).toMatch(/^problem +DISCORD_TOKEN is set nei/);
});

test('a store of a newer format is a problem, and no bot starts on it', async () => {
  const { examine, folder, bot } = await openDoctor();
  const database = await open({ dataDir: join(folder, 'data') });
  await database.write(0, ANYTHING, [put('!format', '999')]);
  expect((await examine()).text).toMatch(/^problem +The store has data format 999.*upgrade/m);
  await expect(bot()).rejects.toThrow(/data format 999.*upgrade/);
});

describe.runIf(hasRedis)('on Redis', () => {
  test('it names each setting that would lose games, and writes nothing', async () => {
    const { examine } = await openDoctor();
    const redis = await tempRedis(['--maxmemory-policy', 'allkeys-lru']);
    const { status, text } = await examine({ REDIS_URL: redis.url });
    expect(status).toBe(1);
    expect(text).toContain('CONFIG SET appendonly yes');
    expect(text).toContain('CONFIG SET maxmemory-policy noeviction');
    expect(await redis.call('DBSIZE')).toBe(0);
  });

  test('it passes a durable one, until that goes away', async () => {
    const { examine } = await openDoctor();
    const redis = await tempRedis(DURABLE);
    expect((await examine({ REDIS_URL: redis.url })).status).toBe(0);
    await redis.kill();
    expect((await examine({ REDIS_URL: redis.url })).text).toMatch(/^problem .*correct REDIS_URL/m);
  });
});
