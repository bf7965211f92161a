import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../../src/base/clock.ts';
import { range } from '../../../src/base/list.ts';
import { CHANNEL } from '../../../src/playground/core/model.ts';
import { labels, openClub } from '../../support/club.ts';
import { openTournament, SHORT } from '../../support/tournament.ts';

const VIEW = `${PermissionFlagsBits.ViewChannel}`;

test('the list gives each table’s place and score, and a seat in a lobby', async () => {
  const club = await openClub();
  const { ana, ben, cleo, dev, standIn, channel } = club;
  expect((await club.type(dev, '/domino tables')).content).toContain('No table is open');
  const [lounge, thread] = [standIn.addChannel(), standIn.addThread(channel)];
  await club.deal('rules:block', [ana, ben], thread);
  await club.type(cleo, '/domino start rules:draw', lounge);

  const list = await club.type(dev, '/domino tables');
  expect(list.ephemeral).toBe(true);
  expect(list.content).toMatch(new RegExp(`1 · Draw.*<#${lounge.id}>\n-# Cleo`));
  expect(list.content).toMatch(new RegExp(`2 · Block.*<#${thread.id}>\n-# Ana: 0 · Ben: 0`));
  expect((await club.press(dev, list, '1 · Join')).content).toContain(`<#${lounge.id}>`);
  expect(club.table(lounge).content).toContain('Dev');
  await club.press(dev, list, 'Refresh');
  expect(labels(standIn.current(list)!)).not.toContain('1 · Join');
});

test('a table whose seats are fixed is not listed as having free ones', async () => {
  const evening = await openTournament(SHORT, 4);
  await evening.begin();
  const { content } = await evening.type(evening.outsider, '/domino tables');
  expect(content.match(/Seats \(.*\)/g)).toEqual(['Seats (2 of 2)', 'Seats (2 of 2)']);
});

test('hidden channels, their threads and private threads are left out', async () => {
  const club = await openClub();
  const { ana, ben, standIn, channel } = club;
  const staff = standIn.addChannel();
  staff.overwrites = [
    { id: channel.guild.id, type: 0, allow: '0', deny: VIEW },
    { id: ana.id, type: 1, allow: VIEW, deny: '0' },
  ];
  const secret = standIn.world.addThread(channel, { name: 'us', type: CHANNEL.privateThread });
  secret.thread!.memberIds.add(ana.id);
  const places = [staff, standIn.addThread(staff), secret];
  for (const place of places) await club.type(ana, '/domino start', place);
  const listed = async (user = ana, where = channel) => {
    const { content } = await club.type(user, '/domino tables', where);
    return places.map(({ id }) => content.includes(id));
  };
  expect(await listed(ben)).toEqual([false, false, false]);
  expect(await listed(ana)).toEqual([true, true, false]);
  expect(await listed(ana, secret)).toEqual([true, true, true]);
});

test('when Discord does not say who sees what, only this channel is listed', async () => {
  const club = await openClub();
  const lounge = club.standIn.addChannel();
  await club.type(club.ana, '/domino start');
  await club.type(club.ben, '/domino start', lounge);
  club.standIn.fail(({ path }) => path.endsWith('/roles'), { status: 500 });
  const { content } = await club.type(club.cleo, '/domino tables');
  expect(content).toContain('only this one is listed');
  expect(content).toContain(club.channel.id);
  expect(content).not.toContain(lounge.id);
  await club.wait(MINUTE_MS);
  expect((await club.type(club.cleo, '/domino tables')).content).toContain(lounge.id);
});

test('a long list has pages, and costs two calls however often it is read', async () => {
  const club = await openClub();
  for (const _ of range(7)) await club.type(club.ana, '/domino start', club.standIn.addChannel());
  const list = await club.type(club.ben, '/domino tables');
  expect(list.content).toContain('Page 1 of 3');
  await club.press(club.ben, list, 'Next');
  expect(labels(club.standIn.current(list)!).join()).toBe(
    '4 · Join,5 · Join,6 · Join,Previous,Refresh,Next',
  );
  expect(club.requests.filter(({ path }) => path.startsWith('/guilds/'))).toHaveLength(2);
});
