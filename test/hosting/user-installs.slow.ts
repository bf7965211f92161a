import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../src/base/list.ts';
import { COMPUTER_MS } from '../../src/table/model/timers.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { hasRedis, startCluster } from '../support/redis.ts';
import { Party } from './party.ts';
import { openSite } from './site.ts';

const SHARDS = 3;

test('the log and doctor say how to enable user installs, which take effect at the next start', async () => {
  const { standIn, bot, domino, logged, party } = await openSite();
  const link = `client_id=${standIn.applicationId}&integration_type=1`;
  const dm = standIn.addDm([party.host, party.guest]);
  async function startAndExamine() {
    logged.length = 0;
    const running = await bot();
    const { status, stdout } = await domino('doctor').ended;
    expect(status).toBe(0);
    expect(logged.filter(({ level }) => level !== 'info')).toEqual([]);
    return { running, texts: [stdout, JSON.stringify(logged)] };
  }

  const off = await startAndExamine();
  for (const text of off.texts) {
    expect(text).toMatch(/User installs are off.*tick User Install/);
    expect(text).toContain(link);
  }
  expect(standIn.requests.filter(({ status }) => status >= 400)).toEqual([]);

  standIn.world.allowsUserInstalls = true;
  party.host.install();
  expect(() => party.host.command(dm, '/domino start')).toThrow();
  expect((await domino('doctor').ended).stdout).toMatch(/^warning .*slash commands/m);
  await off.running.stop();

  for (const text of (await startAndExamine()).texts) {
    expect(text).toContain('User installs are on');
    expect(text).toContain(link);
  }
  expect((await party.host.command(dm, '/domino start').reply).ephemeral).toBe(false);
  expect(() => party.host.command(dm, '/domino-admin show')).toThrow();
});

test.runIf(hasRedis).each([
  ['its own shard', false],
  ['shard 0', true],
])(
  'a fleet plays in DMs, and in servers without the bot that are heard on %s, through a restart',
  async (_, toShardZero) => {
    const cluster = await startCluster();
    onTestFinished(() => cluster.stop());
    const clock = new ManualClock();
    const site = await openSite({ now: clock.now, userInstalls: true });
    const { standIn, party, logged } = site;
    standIn.world.sendsBotlessToShardZero = toShardZero;
    const players = [party.host, party.guest] as const;
    party.host.install();
    const guilds = range(SHARDS).map((shard) =>
      standIn.addGuild({ shard: [shard, SHARDS], installed: 'nothing' }),
    );
    const places = [
      standIn.addDm(players),
      ...guilds.map((guild) => standIn.addChannel({ guild })),
    ];
    const parties = places.map((place) => new Party(standIn, place, players));
    const startFleet = () =>
      Promise.all(
        range(SHARDS).map((shard) =>
          site.bot(
            { redisUrl: cluster.nodes[shard]!.url, shardCount: SHARDS, shardIds: [shard] },
            { clock },
          ),
        ),
      );
    let fleet = await startFleet();
    const idle = () => Promise.all(fleet.map((running) => running.bot.idle()));

    // Each table has a computer, whose moves are jobs that some process must take.
    for (const { channel, host, guest } of parties) {
      const line = '/domino start rules:block computers:1 level:easy target:0 rounds:1';
      const lobby = await host.command(channel, line).reply;
      await guest.press(lobby, 'Join').answered;
      await idle();
      await host.press(lobby, 'Deal').answered;
    }
    for (let turn = 0; parties.some(({ result }) => !result); turn++) {
      expect(turn).toBeLessThan(60);
      await idle();
      for (const each of parties) if (!each.result && each.offer('play')) await each.step();
      await idle();
      if (turn === 3) {
        await Promise.all(fleet.map((running) => running.stop()));
        fleet = await startFleet();
      }
      clock.advance(COMPUTER_MS);
      await idle();
    }

    for (const { host, channel } of parties) {
      const history = await host.command(channel, '/domino history').reply;
      expect(history.content.match(/<t:\d+/g)).toHaveLength(1);
    }
    expect(standIn.requests.filter(({ path }) => path.startsWith('/channels/'))).toEqual([]);
    expect(standIn.unanswered()).toEqual([]);
    expect(logged.filter(({ level }) => level !== 'info')).toEqual([]);
  },
);
