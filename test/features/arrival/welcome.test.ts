import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../src/base/clock.ts';
import { guildPayload } from '../../../src/playground/core/payloads.ts';
import type { Channel } from '../../../src/playground/index.ts';
import { labels, openClub } from '../../support/club.ts';
import { newServer } from './server.ts';

const makeReadOnly = (channel: Channel) => {
  const deny = `${PermissionFlagsBits.SendMessages}`;
  channel.overwrites = [{ id: channel.guild!.id, type: 0, allow: '0', deny }];
};

test('a new server is welcomed once, whatever restarts and outages follow', async () => {
  const club = await openClub();
  const { guild, system, posts, addBot } = newServer(club);
  await addBot();
  expect(posts()).toMatchObject([{ channel: { id: system.id }, notified: [] }]);
  expect(labels(posts()[0]!)).toEqual(['Play', 'Home']);

  // Later than Discord would drop a repeat by its nonce.
  await club.restart(10 * MINUTE_MS);
  const { world } = club.standIn;
  world.dispatch(guild, 'GUILD_DELETE', { id: guild.id, unavailable: true });
  world.dispatch(guild, 'GUILD_CREATE', guildPayload(guild, world.bot));
  await club.settle();
  await club.wait(MINUTE_MS);
  expect(posts()).toHaveLength(1);
  expect(club.publicIn()).toEqual([]);
});

test('a moderator sets the language and the game, and the others play without typing', async () => {
  const club = await openClub();
  const { ana, mo } = club;
  const { system, posts, addBot } = newServer(club);
  await addBot();
  const welcome = () => posts()[0]!;
  expect((await club.choose(ana, welcome(), 'de')).content).toContain('Manage Server');
  expect((await club.choose(ana, welcome(), 'all-fives')).content).toContain('Manage Server');
  expect(labels(welcome())).toEqual(['Play', 'Home']);

  expect((await club.choose(mo, welcome(), 'all-fives')).content).toContain('Saved');
  expect((await club.choose(mo, welcome(), 'de')).ephemeral).toBe(true);
  expect(labels(welcome())).toEqual(['Spielen', 'Start']);
  expect(labels(await club.press(mo, welcome(), 'Start'))).toContain('Settings');
  await club.press(ana, welcome(), 'Spielen');
  expect(club.table(system).content).toContain('Fünferdomino');
  expect(labels(club.table(system))).toContain('Mitspielen');
});

test.each([
  ['an hour ago, while it was offline', HOUR_MS, 1],
  ['days ago, and is unknown to the store', 2 * DAY_MS, 0],
])('a server that added the bot %s', async (_, agoMs, welcomes) => {
  const club = await openClub();
  const { guild, posts } = newServer(club);
  Object.assign(guild, { hasBot: true, joinedAt: club.clock.now() });
  await club.restart(agoMs);
  await club.wait(1000);
  expect(posts()).toHaveLength(welcomes);
});

test('a server that added a release without welcomes an hour ago gets none', async () => {
  const club = await openClub();
  const { posts, addBot } = newServer(club);
  await club.restart(0, { features: [] });
  await addBot();
  await club.restart(HOUR_MS);
  await club.wait(1000);
  expect(posts()).toEqual([]);
});

test('the welcome goes where people can talk, in a Community’s language, or nowhere', async () => {
  const club = await openClub();
  const dutch = newServer(club, 'nl');
  club.standIn.denyBot(dutch.system, 'SendMessages');
  await dutch.addBot();
  expect(club.publicIn(dutch.general).map(labels)).toEqual([['Spelen', 'Start']]);

  const closed = newServer(club);
  club.standIn.denyBot(closed.system, 'ViewChannel');
  makeReadOnly(closed.general);
  await closed.addBot();
  expect(club.requests.filter(({ route }) => route === 'postMessage')).toHaveLength(1);
});
