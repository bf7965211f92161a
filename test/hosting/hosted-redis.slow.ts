import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { needProgram } from '../support/needs.ts';
import { DURABLE, eventually, freePort, hasRedis, startCluster } from '../support/redis.ts';
import { tempRedis } from '../support/stores.ts';
import { monitorOf } from './process.ts';
import { openSite } from './site.ts';

// Some of these start several processes in turn.
vi.setConfig({ testTimeout: 180_000 });

describe.runIf(hasRedis)('on a hosted Redis', () => {
  test.each([
    ['one server', async () => [await tempRedis()]],
    [
      'a Cluster',
      async () => {
        const cluster = await startCluster();
        onTestFinished(() => cluster.stop());
        return cluster.nodes;
      },
    ],
  ])('a user without dangerous commands plays, checks and backs up: %s', async (_, start) => {
    const [{ domino, party }, nodes] = await Promise.all([openSite(), start()]);
    for (const node of nodes)
      await node.call('ACL', 'SETUSER', 'bot', 'on', '>a/b', '~domino:*', '+@all', '-@dangerous');
    const settings = { REDIS_URL: `redis://bot:a/b@127.0.0.1:${nodes[0]!.port}` };
    await domino('start', settings).says(/Ready/);
    await party.deal();
    await party.step();
    expect(await domino('doctor', settings).ended).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Live tables: 1[\s\S]*appendonly cannot be read/),
    });
    expect((await domino('backup file', settings).ended).status).toBe(0);
  });

  test.runIf(needProgram('openssl'))('a self-signed certificate takes a setting', async () => {
    const [{ domino, folder }, port] = await Promise.all([openSite(), freePort()]);
    for (const name of ['redis', 'other']) {
      const request = `req -x509 -newkey rsa:2048 -nodes -keyout ${name}.key -out ${name}.pem -subj /CN=${name} -addext subjectAltName=IP:127.0.0.1`;
      execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' });
    }
    await tempRedis([
      ...DURABLE,
      ...['--tls-port', `${port}`, '--tls-auth-clients', 'no'],
      ...['--tls-cert-file', join(folder, 'redis.pem')],
      ...['--tls-key-file', join(folder, 'redis.key')],
    ]);
    function startWith(line: string, command = 'start') {
      writeFileSync(join(folder, '.env'), `REDIS_URL=rediss://127.0.0.1:${port}\n${line}`);
      return domino(command);
    }

    for (const line of ['', 'REDIS_TLS_CA=other.pem', 'REDIS_TLS_INSECURE=false']) {
      expect(await startWith(line, 'backup file').ended).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/untrusted certificate: set REDIS_TLS_CA.*_INSECURE=true/),
      });
    }
    await startWith('REDIS_TLS_CA=redis.pem').says(/Ready/);
    await startWith('REDIS_TLS_INSECURE=true').says(/certificate is not checked[\s\S]*Ready/);
  });

  test('one that fills, or comes back empty, shows in health, doctor and the log', async () => {
    const [{ domino, party }, redis] = await Promise.all([openSite(), tempRedis()]);
    const bot = domino('start', { REDIS_URL: redis.url, PORT: '0' });
    const health = async () => (await fetch(`${await monitorOf(bot)}/healthz`)).status;
    await bot.says(/holds no games[\s\S]*Ready/);
    await party.deal();
    expect(await health()).toBe(200);

    await redis.call('CONFIG', 'SET', 'maxmemory', '1');
    await party.step();
    await bot.says(/is full/);
    expect(await health()).toBe(503);
    expect((await domino('doctor', { REDIS_URL: redis.url }).ended).stdout).toMatch(
      /^problem .*is full: raise its maxmemory/m,
    );

    await redis.restart();
    await bot.says(/Redis has come back empty/);
    await eventually(async () => expect(await health()).toBe(200));
  });
});
