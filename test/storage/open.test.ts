import { once } from 'node:events';
import { existsSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { StoreUnavailable } from '../../src/base/store-unavailable.ts';
import { loadConfig } from '../../src/cli/config.ts';
import { FORMAT, MARKER } from '../../src/storage/format.ts';
import type { StoreSettings } from '../../src/storage/open.ts';
import { freePort, hasRedis, startProxy } from '../support/redis.ts';
import { ANYTHING, open, put, tempFolder, tempRedis } from '../support/stores.ts';

async function refusal(settings: Partial<StoreSettings>) {
  const error = await open(settings).catch((error) => error);
  expect(error).toBeInstanceOf(StoreUnavailable);
  expect(error.message).not.toContain('\n');
  expect(inspect(error, { depth: 9 })).not.toContain('sesame');
  return error.message;
}

beforeEach(() => {
  vi.spyOn(console, 'error');
  vi.spyOn(console, 'warn');
});
afterEach(() => {
  expect(console.error).not.toHaveBeenCalled();
  expect(console.warn).not.toHaveBeenCalled();
});

test('makes DATA_DIR, whatever its name, and marks the format', async () => {
  const dataDir = join(tempFolder(), 'my data', 'v1.db');
  const database = await open({ dataDir });
  expect(await database.read(MARKER.partition, [MARKER.key])).toEqual([`${FORMAT}`]);
  expect(existsSync(join(dataDir, 'data.mdb'))).toBe(true);
  expect(statSync(dataDir).mode & 0o777).toBe(0o700);
});

test('says when the data file is not one', async () => {
  const dataDir = tempFolder();
  writeFileSync(join(dataDir, 'data.mdb'), 'junk'.repeat(10_000));
  expect(await refusal({ dataDir })).toContain('restore a backup');
});

test('names DATA_DIR when it cannot be a folder', async () => {
  const file = join(tempFolder(), 'file');
  writeFileSync(file, 'text');
  for (const dataDir of [file, join(file, 'data')]) {
    expect(await refusal({ dataDir })).toContain('set DATA_DIR to a writable folder');
  }
});

test.each([
  ['99', `has data format 99, and this release reads format ${FORMAT}: upgrade`],
  ['what', 'unknown format'],
])('refuses a store of format %s', async (format, message) => {
  const dataDir = tempFolder();
  await (await open({ dataDir })).write(MARKER.partition, ANYTHING, [put(MARKER.key, format)]);
  expect(await refusal({ dataDir })).toContain(message);
  expect(await refusal({ dataDir, restoring: true })).toContain(message);
});

test('never falls back from a Redis that cannot be reached', async () => {
  const dataDir = join(tempFolder(), 'data');
  const address = `127.0.0.1:${await freePort()}`;
  expect(await refusal({ redisUrl: `redis://:sesame@${address}`, dataDir })).toBe(
    `Redis at ${address} cannot be reached: start it, or correct REDIS_URL.`,
  );
  expect(existsSync(dataDir)).toBe(false);
});

test.each(['AT', 'http://AT', 'redis://:sesame', 'redis://:sesame@', 'redis://AT/main'])(
  'shows the right form for the URL %s',
  async (url) => {
    const redisUrl = url.replace('AT', `127.0.0.1:${await freePort()}`);
    expect(await refusal({ redisUrl })).toContain('REDIS_URL must look like');
  },
);

describe.runIf(hasRedis)('Redis', () => {
  test('takes a password, and says when it is wrong or missing', async () => {
    const { port, url } = await tempRedis(['--requirepass', 'sesame@#1']);
    await open({ redisUrl: `redis://:sesame%40%231@127.0.0.1:${port}` });
    await open({ redisUrl: `redis://default:sesame%40%231@127.0.0.1:${port}/` });
    expect(await refusal({ redisUrl: url })).toContain('wants a password');
    const wrong = `redis://:sesame2@127.0.0.1:${port}`;
    expect(await refusal({ redisUrl: wrong })).toContain('refused the password');
  });

  test.each(['se/same', '12/34', 'a#b?c', 'a@b:c', '100%', 'a+b=='])(
    'takes the password %s as it was pasted, or percent-encoded',
    async (password) => {
      const { port } = await tempRedis(['--requirepass', password]);
      for (const spelt of [password, encodeURIComponent(password)]) {
        const config = await loadConfig(
          { REDIS_URL: `redis://:${spelt}@127.0.0.1:${port}/1` },
          tempFolder(),
        );
        await (await open(config)).probe();
      }
    },
  );

  test('passes on what the server says', async () => {
    const server = createServer((socket) =>
      socket
        .on('error', () => {})
        .on('data', (data) => {
          const commands = String(data).match(/^\*\d/gm) ?? [];
          socket.write(
            '-ERR max requests limit exceeded. Limit: 500000\r\n'.repeat(commands.length),
          );
        }),
    );
    const port = await freePort();
    await once(server.listen(port, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    expect(await refusal({ redisUrl: `redis://:sesame@127.0.0.1:${port}` })).toBe(
      `Redis at 127.0.0.1:${port} has reached a limit: see its plan or its settings. It said: "ERR max requests limit exceeded. Limit: 500000".`,
    );
  });

  test('uses the numbered database, and refuses one that does not exist', async () => {
    const redis = await tempRedis();
    await open({ redisUrl: `${redis.url}/3` });
    expect(await refusal({ redisUrl: `${redis.url}/99` })).toContain('no such database');
    expect(String(await redis.call('INFO', 'keyspace')).match(/db\d+/g)).toEqual(['db3']);
  });

  test('gives up on a server that never answers', async () => {
    const proxy = await startProxy(await tempRedis());
    onTestFinished(() => proxy.stop());
    proxy.stall();
    expect(await refusal({ redisUrl: proxy.url })).toContain('does not answer');
  });

  test('says when scripts are turned off', async () => {
    const { url } = await tempRedis(['--rename-command', 'EVAL', '']);
    expect(await refusal({ redisUrl: url })).toContain('Lua scripts');
  });
});
