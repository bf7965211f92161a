import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { HOUR_MS } from '../../src/base/clock.ts';
import { doctor } from '../../src/cli/doctor.ts';
import { Gateway } from '../../src/platform/discord/gateway/gateway.ts';
import { RESERVE } from '../../src/platform/discord/gateway/logins.ts';
import type { Connection } from '../../src/platform/jobs/index.ts';
import { openSite } from '../hosting/site.ts';
import { eventually } from '../support/redis.ts';

const leaving = (left: number, resetMs: number) => ({ left, resetAt: Date.now() + resetMs });

test('a bot that is down to its reserve says so, and logs in once the allowance is renewed', async () => {
  const { bot, standIn, logged } = await openSite();
  Object.assign(standIn.world.logins, leaving(RESERVE.kept, 4000));
  await bot();
  expect(JSON.stringify(logged)).toMatch(/Logins left .*: 100\..* keeps a reserve: it waits/);
  expect(standIn.world.logins.left).toBe(999);
});

test('a shard that loses its session keeps the reserve too', async () => {
  const { bot, standIn, logged } = await openSite();
  await bot();
  Object.assign(standIn.world.logins, leaving(RESERVE.kept, 3 * HOUR_MS));
  standIn.dropGateway({ resumable: false });
  await eventually(async () => expect(JSON.stringify(logged)).toContain('it waits 3 hours'));
  expect(standIn.world.logins.left).toBe(RESERVE.kept);
});

test('doctor warns before logins have to wait', async () => {
  const { standIn, server, folder } = await openSite();
  Object.assign(standIn.world.logins, leaving(650, 20 * HOUR_MS));
  const lines: string[] = [];
  const config = { token: standIn.token, apiUrl: server.apiUrl, dataDir: `${folder}/data` };
  await doctor(config, (line) => lines.push(line));
  expect(lines.join('\n')).toMatch(/^warning +Logins left for the next 20 hours: 650\./m);
});

test('a heartbeat during a reconnect is not sent, and rejects nothing', async () => {
  const { standIn, server } = await openSite();
  // The session is to be resumed at an address that accepts the connection and at first says nothing.
  const silent = createServer();
  await once(silent.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void silent.close());
  standIn.onRequest(() => {
    standIn.world.gatewayUrl = `ws://127.0.0.1:${silent.address().port}`;
  });
  let connection!: Connection;
  const ignore = () => {};
  const gateway = new Gateway(
    { dispatch: (...heard) => (connection = heard[2]), shardDown: ignore },
    {
      token: standIn.token,
      apiUrl: server.apiUrl,
      sharding: { count: 1, ids: [0] },
      ...{ onShard: ignore, onRefused: ignore, onTrouble: ignore, onLoginWait: ignore },
      report: ignore,
    },
  );
  onTestFinished(() => gateway.close());
  await gateway.connect();
  standIn.dropGateway();
  const [socket] = await once(silent, 'connection');
  await eventually(async () => expect(await connection.isAlive()).toBe(false));
  socket.pipe(connect(Number(new URL(server.url).port), '127.0.0.1')).pipe(socket);
  await eventually(async () => expect(gateway.isConnected).toBe(true));
});
