import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { MINUTE_MS, SECOND_MS } from '../../../src/base/clock.ts';
import { discordLatency } from '../../../src/playground/index.ts';
import { createPainter } from '../../../src/render/painter.ts';
import { openSite } from '../../hosting/site.ts';
import { luckOf } from '../../simulation/luck.ts';
import { openClub, sceneOf } from '../../support/club.ts';
import { onEachStore } from '../../support/each-store.ts';
import { inMemory } from '../../support/in-memory.ts';

test('a gateway that dies without closing times nobody out', async () => {
  const club = await openClub();
  await club.deal('rules:block hand:all clock:fast');
  club.standIn.world.isGatewaySilent = true;
  // The connection keeps the real time, and trusts what it heard in the last two seconds.
  await sleep(2100);
  await club.wait(30 * SECOND_MS);
  expect(sceneOf(club.table()).board).toEqual([]);
  club.standIn.world.isGatewaySilent = false;
  await club.wait(MINUTE_MS);
  expect(sceneOf(club.table()).board).toHaveLength(1);
});

test('an idle process fires on time the deadline of one that has stopped', async () => {
  const { database } = inMemory();
  const club = await openClub({ bot: { database } });
  await club.wait(5 * MINUTE_MS);
  const other = await club.second(database);
  const serve = async (interaction) => {
    other.bot.interaction(interaction.payload);
    await other.bot.idle();
  };
  const held = { hold: true };
  await serve(club.ana.command(club.channel, '/domino start rules:block clock:fast', held));
  await serve(club.ben.press(club.table(), 'Join', held));
  await serve(club.ana.press(club.table(), 'Deal', held));
  await other.stop();
  for (let seconds = 1; seconds < 30; seconds++) await club.wait(SECOND_MS);
  expect(sceneOf(club.table()).board).toEqual([]);
  await club.wait(SECOND_MS);
  expect(sceneOf(club.table()).board).toHaveLength(1);
});

onEachStore((redisUrl) => {
  test('a whole match is played at Discord’s speed with its rate limits on', {
    timeout: 180_000,
  }, async () => {
    const { standIn, party, bot, logged } = await openSite({
      rateLimits: true,
      latency: discordLatency(7),
    });
    const running = await bot(
      { redisUrl: redisUrl() },
      { painter: await createPainter(), chance: luckOf(1) },
    );
    await party.deal('rules:block hand:4 target:0');
    await party.playOut();
    await running.bot.idle();
    expect(party.result!.attachments[0]!.data.subarray(1, 4).toString()).toBe('PNG');
    const responses = standIn.requests.filter(({ route }) => route === 'callback');
    expect(responses.length).toBeGreaterThan(4);
    expect(responses.filter(({ status, files }) => status !== 200 || files.length > 0)).toEqual([]);
    expect(standIn.unanswered()).toEqual([]);
    expect(logged.filter(({ level }) => level === 'error')).toEqual([]);
  });
});
