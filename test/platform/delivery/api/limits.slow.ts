import { expect, test } from 'vitest';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../../../src/base/clock.ts';
import { restApi } from '../../../../src/platform/delivery/api/rest.ts';
import { monitorOf, scrape } from '../../../hosting/process.ts';
import { openSite } from '../../../hosting/site.ts';
import { times } from '../../../playground/scene.ts';
import { openClub, sceneOf } from '../../../support/club.ts';

const BAN = { status: 429, retryAfterMs: HOUR_MS, times: Infinity } as const;

test.each([false, true])(
  'while Discord bans the address no call is made and nobody loses on time (restart: %s)',
  async (restarts) => {
    const club = await openClub();
    const { standIn, clock, server, requests } = club;
    const api = restApi({
      token: standIn.token,
      apiUrl: server.apiUrl,
      clock,
      globalLimit: Infinity,
    });
    await club.restart(0, { api });
    await club.deal('rules:block hand:all');
    const mover = club.mover()!;
    const laid = () => sceneOf(club.table()).board.length;
    await club.wait(20 * SECOND_MS);

    const ban = standIn.fail(() => true, BAN);
    const before = requests.length;
    const refresh = mover.press(club.hand(mover), 'Refresh');
    await standIn.until(() => ban.hits);
    await club.wait(0);
    // The stand-in's own answer, since the club allows no interaction to go without one.
    ban.lift();
    standIn.handle({
      method: 'POST',
      path: `/interactions/${refresh.id}/${refresh.token}/callback`,
      body: { type: 6 },
    });
    for (let minutes = 0; minutes < 60; minutes += 3) {
      expect(requests.length - before).toBe(2);
      await club.wait(3 * MINUTE_MS);
    }
    await club.wait(SECOND_MS);
    if (restarts) await club.restart(0, { api });

    for (let seconds = 0; seconds < 95; seconds += 5) await club.wait(5 * SECOND_MS);
    expect(laid()).toBe(0);
    expect(club.publicIn().flatMap(({ notified }) => notified)).toEqual([mover.id]);
    for (const _ of [1, 2]) await club.wait(5 * SECOND_MS);
    expect(laid()).toBe(1);
  },
);

test('of 60 commands during a ban one leads to a call, and the log and the metrics tell the host', async () => {
  const { domino, standIn, party } = await openSite();
  const bot = domino('start', { PORT: '0' });
  const monitor = await monitorOf(bot);
  await bot.says(/Ready/);
  const ban = standIn.fail(() => true, BAN);
  party.host.command(party.channel, '/domino help');
  await bot.says(/"minutes":61,.*Discord has banned this host’s address/);
  times(59, () => standIn.addUser({ name: 'Cleo' }).command(standIn.addChannel(), '/domino start'));

  const metrics = await scrape(monitor);
  expect(metrics.get('domino_banned_seconds')).toBeGreaterThan(3500);
  expect(metrics.get('domino_invalid_requests_total')).toBe(1);
  expect(metrics.get('domino_live_tables')).toBe(0);
  const { stdout } = await bot.stop();
  expect(stdout.match(/has banned/g)).toHaveLength(1);
  expect(ban.hits).toBe(1);
});

test('25 threads that are asked for at once are all made, at the pace of the limit', async () => {
  const { bot, standIn } = await openSite({ rateLimits: true });
  const channels = times(25, () => standIn.addChannel());
  await bot();
  for (const channel of channels)
    standIn.addUser({ name: 'Cleo' }).command(channel, '/domino start thread:true');
  const hasLobby = (channel) => standIn.threadsOf(channel)[0]?.posts.size;
  await standIn.until(() => channels.every(hasLobby));
  expect(standIn.requests.filter(({ status }) => status === 429)).toEqual([]);
});
