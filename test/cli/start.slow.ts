import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BUILT, monitorOf, type Started, scrape } from '../hosting/process.ts';
import { openSite } from '../hosting/site.ts';
import { tilesOn } from '../support/club.ts';
import { hasRedis } from '../support/redis.ts';
import { tempRedis } from '../support/stores.ts';

/** All that a failed start says, which must be one line. */
async function refusalOf({ ended }: Started) {
  const { status, stderr, stdout } = await ended;
  expect(status).toBe(1);
  expect(stderr).toMatch(/^.+\n$/);
  expect(stdout).not.toContain('stack');
  return stderr;
}

describe('a start that cannot go on says why in one line', () => {
  test('a wrong token', async () => {
    const { domino } = await openSite();
    const line = await refusalOf(domino('start', { DISCORD_TOKEN: 'not-mine' }));
    expect(line).toMatch(/does not accept DISCORD_TOKEN.*Reset Token/);
    expect(line).not.toContain('not-mine');
  });

  test('a malformed setting', async () => {
    const { domino } = await openSite();
    expect(await refusalOf(domino('start', { PORT: 'eighty' }))).toMatch(/^PORT must be/);
  });

  test('no token in production', async () => {
    const { domino, folder } = await openSite();
    const line = await refusalOf(domino('start', { DISCORD_TOKEN: '', NODE_ENV: 'production' }));
    expect(line).toContain(`${join(folder, '.env')} (no such file)`);
  });

  test.runIf(hasRedis)('a Redis that is away, with no falling back', async () => {
    const [{ domino, folder }, redis] = await Promise.all([openSite(), tempRedis()]);
    await redis.kill();
    const REDIS_URL = redis.url.replace('//', '//:hunter2@');
    expect(await refusalOf(domino('start', { REDIS_URL }))).toBe(
      `Redis at 127.0.0.1:${redis.port} cannot be reached: start it, or correct REDIS_URL.\n`,
    );
    expect(readdirSync(folder)).toEqual([]);
  });

  test('a port that is in use', async () => {
    const { domino, server } = await openSite();
    const PORT = new URL(server.url).port;
    for (const verb of ['start', 'playground'])
      expect(await refusalOf(domino(verb, { PORT }))).toMatch(`Port ${PORT} is in use. Set PORT`);
  });

  test('a Discord that is away', async () => {
    const { domino, server } = await openSite();
    await server.close();
    expect(await refusalOf(domino('start'))).toMatch(
      /^Cannot reach Discord at http:\/\/127.*ECONNREFUSED.*DISCORD_API_URL/,
    );
  });
});

test('without a token it says so and serves the playground, apart from any real data', async () => {
  const { domino, folder } = await openSite();
  const bot = domino('start', { DISCORD_TOKEN: '', PORT: '0', REDIS_URL: await deadRedisUrl() });
  const url = await bot.says(/The playground is at (\S+)/);
  expect(bot.said.stdout).toMatch(/^Not connected to Discord\.\n.*\.env.*Reset Token/);
  expect(await (await fetch(url)).text()).toContain('<title>');
  expect(readdirSync(join(folder, 'data'))).toEqual(['playground']);
  expect(await bot.stop('SIGINT')).toMatchObject({ status: 0, stderr: '' });
});

/** A stand-in's port, where no Redis is. */
const deadRedisUrl = async () => (await openSite()).server.url.replace('http', 'redis');

test('a whole match shows in the metrics, and leaves no token or tile in the log', async () => {
  const { domino, party, standIn } = await openSite();
  const secrets = new Set([standIn.token]);
  standIn.onDispatch(({ d }) => 'token' in d && secrets.add(String(d.token)));
  const bot = domino('start', { LOG_LEVEL: 'debug', PORT: '0' });
  const monitor = await monitorOf(bot);
  await bot.says(/Ready\. Invite the bot with https:\S+client_id=\d+\S+permissions=\d+/);

  await party.deal();
  const dealt = await scrape(monitor);
  expect(dealt.get('domino_live_tables')).toBe(1);
  expect(dealt.get('domino_rate_limits_total')).toBe(0);
  standIn.fail('editReply', { status: 429, retryAfterMs: 1 });
  standIn.fail('callback', { status: 503 });
  await party.playOut();

  const metrics = await scrape(monitor);
  expect(metrics.get('domino_gateway_up{shard="0"}')).toBe(1);
  expect(metrics.get('domino_store_up')).toBe(1);
  // Calls that follow the 429 before its limit ends are held back, and count too.
  expect(metrics.get('domino_rate_limits_total')).toBeGreaterThanOrEqual(1);
  expect(metrics.get('domino_discord_calls_total{route="interactions",outcome="unsure"}')).toBe(1);
  for (const name of [
    'domino_answer_seconds_count',
    'domino_picture_seconds_count{kind="hand"}',
    'domino_store_seconds_count{call="write"}',
    'process_resident_memory_bytes',
  ])
    expect(metrics.get(name), name).toBeGreaterThan(7);

  const { stdout, stderr, status } = await bot.stop();
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
  const entries = stdout.trim().split('\n');
  expect(entries.length).toBeGreaterThan(30);
  const told = entries.map((line) => {
    const { time, hostname, ...rest } = JSON.parse(line);
    // The injected 503 is the only cause for a warning.
    if (rest.level === 'warn') expect(rest.msg).toContain('failed on the network or at Discord');
    else expect(rest.level).toMatch(/^(debug|info)$/);
    return JSON.stringify({ ...rest, store: undefined });
  });
  const published = [...told, ...metrics.keys()].join('\n');
  expect([...secrets].filter((secret) => published.includes(secret))).toEqual([]);
  expect(told.join('\n')).not.toMatch(/\d[|-]\d|\[\d+,\d+/);
});

describe('SIGTERM finishes the move in flight', () => {
  async function stopInMidMove(site: Awaited<ReturnType<typeof openSite>>, bot: Started) {
    const { party, standIn, server } = site;
    await bot.says(/Ready/);
    await party.deal('rules:block');
    const { user, message, ids } = party.offer('play')!;
    const slow = standIn.hold('callback');
    const move = user.press(message, ids[0]);
    await standIn.until(() => slow.hits);

    const ended = bot.stop();
    await standIn.until(() => server.connected === 0);
    const calls = standIn.requests.length;
    slow.lift();
    const outcome = await ended;
    expect(move.state).toBe('answered');
    expect(tilesOn(standIn.current(message)!)).toHaveLength(tilesOn(message).length - 1);
    expect(standIn.requests.slice(calls).map(({ route }) => route)).toContain('editReply');
    expect(outcome.stdout).not.toMatch(/"warn"|"error"/);
    return outcome;
  }

  // The stand-in's clock stands still, so that a slow machine cannot use up the move's three seconds.
  const now = Date.now();

  test('sent to the bot', async () => {
    const site = await openSite({ now: () => now });
    expect(await stopInMidMove(site, site.domino('start'))).toMatchObject({ status: 0 });
  });

  test('sent to npm start', async () => {
    const site = await openSite({ now: () => now });
    const scripts = { start: `node -v && node ${JSON.stringify(BUILT)} start` };
    writeFileSync(join(site.folder, 'package.json'), JSON.stringify({ scripts }));
    const npm = site.run(['npm', 'start'], { npm_config_update_notifier: 'false' });
    expect((await stopInMidMove(site, npm)).stdout).toContain('Stopping');
  });
});
