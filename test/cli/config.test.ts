import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadConfig } from '../../src/cli/config.ts';
import { Problem } from '../../src/cli/problem.ts';
import { tempFolder } from '../support/stores.ts';

function load(saved: string | Buffer, env: NodeJS.ProcessEnv = {}) {
  const folder = tempFolder();
  writeFileSync(join(folder, '.env'), saved);
  return loadConfig(env, folder);
}

const PLAIN = 'DISCORD_TOKEN=abc.DEF-12_3\nPORT=8080\n';

describe('.env as people save it', () => {
  test.each<[string, string | Buffer]>([
    ['plain', PLAIN],
    ['with a byte order mark', `\uFEFF${PLAIN}`],
    ['with CRLF', PLAIN.replaceAll('\n', '\r\n')],
    ['with CR', PLAIN.replaceAll('\n', '\r')],
    ['as UTF-16', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le')],
    ['as big-endian UTF-16', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le').swap16()],
    ['as ANSI', Buffer.from(`# für José\n${PLAIN}`, 'latin1')],
    ['with quotes', `DISCORD_TOKEN="abc.DEF-12_3"\nPORT='8080'`],
    ['with curly quotes', 'DISCORD_TOKEN=“abc.DEF-12_3”\nPORT=‘8080’'],
    ['with stray spaces', '\n  DISCORD_TOKEN = " abc.DEF-12_3 " \t\nPORT=\u00a08080  \n\n'],
    ['with a pasted prefix', 'DISCORD_TOKEN=Bot abc.DEF-12_3\nPORT=8080'],
    ['with the brackets of the instructions', 'DISCORD_TOKEN=<abc.DEF-12_3>\nPORT=8080'],
    ['with a pasted zero-width space', 'DISCORD_TOKEN=abc.DEF-12_3\u200b\nPORT=8080'],
    ['with names in lower case', 'discord_token=abc.DEF-12_3\nPort=8080'],
    ['as a shell script', 'export DISCORD_TOKEN=abc.DEF-12_3 # mine\nexport PORT=8080'],
    ['added to the example', `DISCORD_TOKEN=\n# PORT=1\n${PLAIN}`],
  ])('%s', async (_, saved) => {
    expect(await load(saved)).toMatchObject({ token: 'abc.DEF-12_3', port: 8080 });
  });

  test('as ANSI with an accent in a setting is refused, since it would name another folder', async () => {
    await expect(load(Buffer.from('DATA_DIR=José', 'latin1'))).rejects.toThrow(
      /^DATA_DIR cannot be read\. Save .*\.env as UTF-8\.$/,
    );
  });

  test('yields to the environment, unless that is empty', async () => {
    const config = await load(PLAIN, { PORT: '"9"', DISCORD_TOKEN: '' });
    expect(config).toMatchObject({ token: 'abc.DEF-12_3', port: 9 });
  });

  test('that is a folder, as Docker makes of a missing mount, is named', async () => {
    const folder = tempFolder();
    mkdirSync(join(folder, '.env'));
    await expect(loadConfig({}, folder)).rejects.toThrow(/\.env: it is a folder/);
  });
});

test('nothing is required', async () => {
  const folder = tempFolder();
  expect(await loadConfig({}, folder)).toEqual({
    envFile: join(folder, '.env'),
    envFileFound: false,
    production: false,
    dataDir: join(folder, 'data'),
    apiUrl: 'https://discord.com/api',
    logLevel: 'info',
  });
});

test.each(['0,1,2', '0 1 2', '[0, 1, 2]', '0-2', '0 - 1, 1, 2,'])('shards %s', async (ids) => {
  expect((await load(`SHARD_COUNT=3\nSHARD_IDS=${ids}`)).shardIds).toEqual([0, 1, 2]);
});

test.each(['/api/', '/api/v10', '/api/v10/'])('an API address may end in %s', async (path) => {
  const { apiUrl } = await load(`DISCORD_API_URL=http://127.0.0.1:1${path}`);
  expect(apiUrl).toBe('http://127.0.0.1:1/api');
});

test.each([
  ['DISCORD_TOKEN=my secret', /^DISCORD_TOKEN must be the bot token alone/],
  ['REDIS_URL=secret:6379', /^REDIS_URL must be a URL such as redis:/],
  ['REDIS_URL=http://:secret@127.0.0.1', /^REDIS_URL must be a URL such as redis:/],
  ['DISCORD_API_URL=secret/api', /^DISCORD_API_URL must be a URL such as http:/],
  ['REDIS_URL=redis://:secret#1@127.0.0.1', /in quotes if the password has a #/],
  ['REDIS_URL=rediss://127.0.0.1\nREDIS_TLS_CA=secret', /^REDIS_TLS_CA names no file/],
  ['REDIS_URL=rediss://127.0.0.1\nREDIS_TLS_CA=.env', /^REDIS_TLS_CA must be a certificate/],
  ['REDIS_URL=redis://127.0.0.1\nREDIS_TLS_INSECURE=1', /must start with rediss:/],
  ['REDIS_URL=rediss://127.0.0.1\nREDIS_TLS_INSECURE=1\nREDIS_TLS_CA=ca', /Set only one/],
  ['REDIS_TLS_INSECURE=secret', /^REDIS_TLS_INSECURE must be true or false/],
  ['BACKUP_DIR=b\nBACKUP_KEEP=0', /^BACKUP_KEEP must be a whole number from 1/],
  ['ALLOW_DATA_LOSS=secret', /^ALLOW_DATA_LOSS must be true or false/],
  ['BACKUP_HOURS=6', /need BACKUP_DIR/],
  ['PORT=secret', /^PORT must be a whole number/],
  ['PORT=65536', /^PORT must be a whole number up to 65535/],
  ['SHARD_COUNT=0', /^SHARD_COUNT must be a whole number from 1/],
  ['SHARD_COUNT=4\nSHARD_IDS=3-1', /^SHARD_IDS must be shard numbers/],
  ['SHARD_COUNT=2\nSHARD_IDS=1,2', /SHARD_COUNT must be at least 3/],
  ['SHARD_IDS=0', /SHARD_COUNT must be at least 1/],
  ['LOG_LEVEL=secret', /^LOG_LEVEL must be one of trace, debug/],
])('%j is refused in one line, which repeats no value', async (saved, fix) => {
  const error = await load(saved).catch((problem) => problem);
  expect(error).toBeInstanceOf(Problem);
  expect(error.message).toMatch(fix);
  expect(error.message).not.toMatch(/\n|secret/);
});
