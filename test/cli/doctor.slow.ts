import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadConfig } from '../../src/cli/config.ts';
import { doctor } from '../../src/cli/doctor.ts';
import { inviteLink } from '../../src/platform/discord/permissions.ts';
import { jobStore } from '../../src/platform/jobs/store.ts';
import { openSite } from '../hosting/site.ts';
import { DURABLE, hasRedis } from '../support/redis.ts';
import { ANYTHING, open, put, tempRedis } from '../support/stores.ts';

/** An application that is set up as the host's guide says. */
const PORTAL = {
  privacy_policy_url: 'https://example.com/privacy',
  integration_types_config: {
    0: {
      oauth2_install_params: {
        scopes: ['applications.commands', 'bot'],
        permissions: new URL(inviteLink('1')).searchParams.get('permissions'),
      },
    },
  },
};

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
  const { bot, party, domino, standIn } = await openDoctor();
  standIn.world.portal = PORTAL;
  await bot();
  await party.deal();
  const { status, stdout } = await domino('doctor', { SUPPORT_URL: 'https://example.com' }).ended;
  expect(status).toBe(0);
  expect(stdout).toMatch(/^(ok .*\n){6}$/);
  expect(stdout).toContain('Live tables: 1.');
});

test('the portal’s settings are checked, and none of them fails it', async () => {
  const { examine, standIn } = await openDoctor();
  const fresh = await examine();
  expect(fresh.status).toBe(0);
  expect(fresh.text).toMatch(
    /^ok +Public Bot is on.*App Directory.* verification, .* a support server\.$/m,
  );
  expect(fresh.text).toMatch(
    /^warning .*lacks the `bot` scope.*\n +fix .*Default Install Settings.*Attach Files/m,
  );
  expect(fresh.text).toMatch(
    /^warning .*no privacy policy.*\n.*\nwarning .*report a problem.*\n.*SUPPORT_URL/m,
  );

  async function withPortal(fields: object) {
    standIn.world.portal = { ...PORTAL, ...fields };
    return (await examine()).text;
  }
  const noPermissions = { 0: { oauth2_install_params: { scopes: ['bot'], permissions: '0' } } };
  expect(await withPortal({ integration_types_config: noPermissions })).toContain(
    'too few permissions',
  );
  expect(await withPortal({ bot_require_code_grant: true })).toContain('turn off Requires OAuth2');
  const busy = { approximate_guild_count: 80 };
  expect(await withPortal(busy)).toContain('in 80 servers, and cannot grow past 100');
  expect(await withPortal({ ...busy, bot: { public_flags: 1 << 16 } })).not.toContain('verif');
  const closed = await withPortal({ bot_public: false, integration_types_config: { 0: {} } });
  expect(closed).toContain('Public Bot is off');
  expect(closed).not.toMatch(/Add App|SUPPORT_URL/);
});

test('the home screen links the application’s privacy policy and SUPPORT_URL, where they are set', async () => {
  const { bot, standIn } = await openDoctor();
  async function lastLine(supportUrl?: string) {
    const running = await bot({ supportUrl });
    const asked = standIn.users[0]!.command(standIn.addChannel(), '/domino help');
    await asked.answered;
    await running.stop();
    return asked.replies[0]!.content.split('\n').at(-1);
  }
  expect(await lastLine()).toContain('Only you see your tiles');
  standIn.world.portal = PORTAL;
  expect(await lastLine('https://example.com/a_(b)')).toBe(
    '-# [Privacy policy](<https://example.com/privacy>) · [Report a problem](<https://example.com/a_%28b%29>)',
  );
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
