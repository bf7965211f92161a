import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../src/base/list.ts';
import { partitionOf, shardOf } from '../../src/base/scope.ts';
import { COMPUTER_MS } from '../../src/table/model/timers.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { hasRedis, startCluster } from '../support/redis.ts';
import { Party } from './party.ts';
import { openSite } from './site.ts';

test.runIf(hasRedis)('matches on a cluster go on while two shards become three', async () => {
  const cluster = await startCluster();
  onTestFinished(() => cluster.stop());
  const clock = new ManualClock();
  const { standIn, bot, logged } = await openSite({ now: clock.now });
  // One server for each pair of an old shard and a new one.
  const guilds = range(6).map((n) => standIn.addGuild({ shard: [n, 6] }));
  const parties = guilds.map((guild) => new Party(standIn, standIn.addChannel({ guild })));
  const solos = guilds.map((guild) => new Party(standIn, standIn.addChannel({ guild })));
  expect(new Set(guilds.map(({ id }) => partitionOf(id))).size).toBeGreaterThan(2);

  const answers: number[] = [];
  const fleetOf = (shardCount: number) =>
    Promise.all(
      range(shardCount).map((shard) => {
        answers[shard] = 0;
        return bot(
          { redisUrl: cluster.nodes[shard]!.url, shardCount, shardIds: [shard] },
          { clock, onFirstAnswer: () => answers[shard]!++ },
        );
      }),
    );
  const idle = (fleet: Awaited<ReturnType<typeof fleetOf>>) =>
    Promise.all(fleet.map((running) => running.bot.idle()));

  const two = await fleetOf(2);
  await Promise.all(parties.map((party) => party.deal('rules:dutch target:0')));
  for (const _ of range(4)) await Promise.all(parties.map((party) => party.step()));
  // These are left waiting for a computer, which only a sweep of the store can set going again.
  for (const solo of solos) {
    const lobby = await solo.host.command(solo.channel, '/domino start computers:1').reply;
    await solo.host.press(lobby, 'Deal').answered;
    await idle(two);
    while (solo.offerTo(solo.host, 'play', 'draw')) await solo.step();
  }
  await idle(two);
  expect(answers.every((count) => count >= 3 * 7)).toBe(true);
  expect(parties.filter((party) => party.result)).toEqual([]);
  await Promise.all(two.map((running) => running.stop()));

  const three = await fleetOf(3);
  expect(guilds.filter(({ id }) => shardOf(id, 2) !== shardOf(id, 3))).toHaveLength(4);
  const waiting = () => solos.filter((solo) => !solo.result && !solo.offer('play', 'draw'));
  expect(waiting()).toHaveLength(6);
  for (let turns = 0; turns < 30 && waiting().length > 0; turns++) {
    clock.advance(COMPUTER_MS);
    await idle(three);
  }
  expect(waiting()).toHaveLength(0);

  await Promise.all(parties.map((party) => party.playOut()));
  await idle(three);
  for (const { host, channel } of parties) {
    const history = await host.command(channel, '/domino history').reply;
    expect(history.content.match(/<t:\d+/g)).toHaveLength(1);
  }
  expect(Math.min(...answers)).toBeGreaterThan(0);
  expect(standIn.unanswered()).toEqual([]);
  expect(logged.filter(({ level }) => level !== 'info')).toEqual([]);
  const sizes = await Promise.all(cluster.nodes.map((node) => node.call('DBSIZE')));
  expect(sizes).not.toContain(0);
});
