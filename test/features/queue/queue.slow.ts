import { describe, expect, test } from 'vitest';
import { MINUTE_MS, SECOND_MS } from '../../../src/base/clock.ts';
import { partitionOf } from '../../../src/base/scope.ts';
import type { User } from '../../../src/playground/index.ts';
import { type ClubOptions, labels, openClub, tilesOn } from '../../support/club.ts';
import { onEachStore } from '../../support/each-store.ts';
import { inMemory } from '../../support/in-memory.ts';
import { collect } from '../../support/stores.ts';
import { openAnywhere } from '../../table/anywhere/scene.ts';
import { PAIRS, queueIn, SINGLES } from './club.ts';

/** Ana and Ben have played, while Cleo and then Dev called next. */
async function afterOneMatch(options: ClubOptions = {}) {
  const club = await openClub(options);
  const queue = queueIn(club);
  await club.deal(SINGLES);
  await queue.call(club.cleo);
  await club.type(club.dev, '/domino next');
  const { winners, losers } = await queue.finish([club.ana, club.ben]);
  expect(winners).toHaveLength(1);
  return { club, ...club, ...queue, winner: winners[0]!, loser: losers[0]! };
}

onEachStore((redisUrl) => {
  test('the winner stays, and the deal follows the next player’s Ready, through a restart', async () => {
    const { club, cleo, dev, winner, loser, latest, ready } = await afterOneMatch({
      redisUrl: redisUrl(),
    });
    expect(cleo.notifications).toHaveLength(1);
    expect(dev.notifications).toHaveLength(0);
    expect(latest().content).toContain(`${winner.name} holds the table: 1 win.`);
    expect(latest().content).toContain(`Next: Dev · ${loser.name}`);
    expect((await club.press(dev, latest(), 'Ready')).content).toContain('reserved');

    await club.restart(5 * MINUTE_MS);
    await ready(cleo);
    expect(tilesOn(club.hand(cleo))).toHaveLength(2);
    const told = winner.sees(club.channel).findLast(({ ephemeral }) => ephemeral)!;
    expect([told.content, labels(told), told.attachments]).toEqual([
      expect.stringContaining('shows your tiles'),
      ['My hand'],
      [],
    ]);
    await club.press(winner, told, 'My hand');
    expect(tilesOn(club.hand(winner))).toHaveLength(2);
    expect(club.table().content).toContain(`${winner.name} holds the table: 1 win.`);
    expect(club.table().content).toContain(`Next: Dev · ${loser.name}`);
  });
});

test('whoever is not ready in a minute is dropped, until nobody is left and the channel is free', async () => {
  const { club, cleo, dev, winner, loser, latest, called } = await afterOneMatch();
  const everyone = [cleo, dev, winner, loser];
  await club.wait(58 * SECOND_MS);
  expect(called(everyone)).toEqual([cleo]);
  await club.wait(3 * SECOND_MS);
  expect(club.publicIn().at(-2)!.content).toContain('Cleo was not ready in time');
  expect(called(everyone)).toEqual([dev]);
  expect(latest().content).toContain('1 win');
  await club.press(dev, latest(), 'Leave');
  expect(club.publicIn().at(-2)!.content).toContain('Dev left the table');
  expect(called(everyone)).toEqual([loser]);
  await club.wait(61 * SECOND_MS);
  await club.restart(5 * MINUTE_MS);
  const told = club.publicIn().filter(({ content }) => content.includes('The line has closed'));
  expect(told).toMatchObject([{ id: latest().id, notified: [winner.id] }]);
  expect(labels(await club.press(winner, latest(), 'Play'))).toContain('Deal');
});

test('someone who is playing at another table is not called, and keeps their place', async () => {
  const club = await openClub();
  const { ana, ben, cleo, dev, mo } = club;
  const { call, finish, called, latest } = queueIn(club);
  const lounge = club.standIn.addChannel({ name: 'lounge' });
  await club.deal(SINGLES);
  for (const user of [cleo, dev]) await call(user);
  await club.deal(SINGLES, [cleo, mo], lounge);
  await finish([ana, ben]);
  expect(called([cleo, dev])).toEqual([dev]);
  expect(latest().content).toMatch(/still in line: Cleo\n.*Next: Cleo · /s);
  await club.playOut([cleo, mo], lounge);
  await club.press(dev, latest(), 'Leave');
  expect(called([ana, ben, cleo, dev])).toEqual([cleo]);
});

test.each(['Ready', 'Leave', 'Leave the line'])(
  '%s answers a call from another channel',
  async (label) => {
    const club = await openClub();
    const { ana, ben, cleo, dev } = club;
    const { call, finish, called } = queueIn(club);
    const lounge = club.standIn.addChannel({ name: 'lounge' });
    await club.deal(SINGLES);
    const list = await club.type(cleo, '/domino tables', lounge);
    const place = await club.press(cleo, list, /got next/);
    await call(dev);
    await finish([ana, ben]);
    const shown = () => club.standIn.current(place)!;
    if (label !== 'Leave the line') await club.press(cleo, shown(), 'Refresh');
    await club.press(cleo, shown(), label);
    if (label !== 'Ready') return expect(called([cleo, dev])).toEqual([dev]);
    expect(shown().content).toContain(`Go to <#${club.channel.id}>`);
    expect(tilesOn(await club.press(cleo, club.table(), 'My hand'))).toHaveLength(2);
  },
);

test('a player can make a match their last', async () => {
  const club = await openClub();
  const { ana, ben, cleo, dev } = club;
  const { call, finish, called, latest } = queueIn(club);
  await club.deal(SINGLES);
  for (const user of [cleo, dev]) await call(user);
  for (const user of [ana, ben]) await club.press(user, await call(user), 'Last match');
  await finish([ana, ben]);
  expect(called([ana, ben, cleo, dev])).toEqual([cleo, dev]);
  expect(latest().content).not.toMatch(/Ana|Ben/);
});

test('a winner who leaves no longer holds the table, and is not promised another deal', async () => {
  const { club, cleo, winner, ready, call } = await afterOneMatch();
  await ready(cleo);
  expect(club.table().content).toContain('holds the table');
  await club.type(winner, '/domino leave');
  const answer = await call(winner);
  expect(answer.content).toContain('You have left this match');
  expect(labels(answer)).toEqual(['Join']);
  expect(club.table().content).not.toContain('holds the table');
});

test('Rematch does not pass the line', async () => {
  const { club, cleo, dev, loser, called } = await afterOneMatch();
  const refused = await club.press(loser, club.table(), 'Rematch');
  expect(labels(refused)).toEqual(['Play in a thread', 'Solo']);
  expect(called([cleo, dev, loser])).toEqual([cleo]);
});

test('a moderator ends the table and its line together', async () => {
  const { club, mo, dev, winner, loser, latest } = await afterOneMatch();
  await club.confirm(mo, '/domino end');
  expect(club.publicIn().at(-2)!.content).toContain('The line is closed too');
  expect([...latest().notified].sort()).toEqual([winner.id, dev.id, loser.id].sort());
  expect((await club.type(mo, '/domino next')).content).toContain('no table');
});

test('a private table has no line', async () => {
  const club = await openClub();
  await club.type(club.ana, '/domino start private:True computers:1');
  await club.press(club.ana, club.table(), 'Deal');
  expect(labels(club.table())).toEqual(['My hand', 'More']);
  expect((await club.type(club.cleo, '/domino next')).content).toContain('private table');
});

test('in a lobby, a caller is told of a free seat, and waits no longer once seated', async () => {
  const club = await openClub();
  await club.type(club.ana, '/domino start');
  expect((await club.type(club.ben, '/domino next')).content).toContain('still a free seat');
  expect(club.table().content).toContain('Next: Ben');
  await club.press(club.ben, club.table(), 'Join');
  expect(club.table().content).not.toContain('Next:');
  await club.set(club.ana, /Remove Ben/);
  expect(club.table().content).not.toContain('Ben');
});

test('a voided match leaves the run', async () => {
  const { club, mo, latest } = await afterOneMatch();
  const id = club.table().buttons[0]!.custom_id!.split(':')[1];
  await club.press(mo, await club.type(mo, `/domino-admin void match:${id}`), 'Confirm');
  expect(latest().content).toContain('Next: Dev');
  expect(latest().content).not.toContain('holds the table');
});

test('forget-me takes a winner and a caller out of the line, and leaves no trace of them', async () => {
  const { database } = inMemory();
  const { club, channel, cleo, dev, winner, loser, ready, latest, called } = await afterOneMatch({
    bot: { database },
  });
  for (const user of [dev, winner])
    await club.press(user, await club.type(user, '/domino forget-me'), 'Confirm');
  expect(latest().content).not.toMatch(new RegExp(`Dev|${winner.name}`));
  await ready(cleo);
  expect(called([cleo, loser])).toEqual([loser]);
  const stored = JSON.stringify(await collect(database.scan(partitionOf(channel.guild.id), '')));
  expect(stored).toContain(loser.id);
  for (const user of [dev, winner]) expect(stored).not.toContain(user.id);
});

describe('in pairs', () => {
  async function fourPlaying() {
    const club = await openClub();
    const players = [club.ana, club.ben, club.cleo, club.dev];
    const [eve, finn] = ['Eve', 'Finn'].map((name) => club.standIn.addUser({ name })) as [
      User,
      User,
    ];
    await club.deal(PAIRS, players);
    return { club, players, eve, finn, ...queueIn(club) };
  }

  test('two who call next together play together', async () => {
    const { club, players, eve, finn, call, finish, latest, ready } = await fourPlaying();
    await club.type(eve, `/domino next partner:${finn.id}`);
    expect(finn.notifications).toHaveLength(1);
    expect((await club.press(club.mo, latest(), 'Accept')).content).toContain('someone else');
    await club.press(finn, latest(), 'Accept');
    await call(club.mo);
    expect(club.table().content).toContain('Next: Eve & Finn · Mo');
    const { winners } = await finish(players);
    expect(latest().content).toContain('⏳ Eve + ⏳ Finn');
    await ready(eve, finn);
    expect(winners).toHaveLength(2);
    for (const user of winners) await club.press(user, club.table(), 'My hand');
    for (const user of [...winners, eve, finn]) expect(tilesOn(club.hand(user))).toHaveLength(2);
  });

  test('a lot picks the loser who partners a lone caller', async () => {
    const { players, eve, call, finish, latest, called } = await fourPlaying();
    await call(eve);
    const { losers } = await finish(players);
    const [lucky, ...others] = called(players);
    expect(others).toEqual([]);
    expect(latest().content).toContain(`the lot fell on ${lucky!.name}`);
    expect(latest().content).toContain(`⏳ Eve + ⏳ ${lucky!.name}`);
    expect(latest().content).toContain(`Next: ${losers.find((user) => user !== lucky)!.name}`);
  });

  test('a partner who declines leaves the caller their place', async () => {
    const { club, eve, finn, call, latest } = await fourPlaying();
    const place = await club.choose(eve, await call(eve), [finn.id]);
    expect(place.content).toContain(`You have asked <@${finn.id}>`);
    expect(finn.seesDeletedHeader(latest())).toBe(false);
    expect(finn.notifications).toHaveLength(1);
    await club.press(finn, latest(), 'Decline');
    expect(latest().content).toContain('Finn is not partnering');
    expect(club.table().content).toMatch(/Next: Eve$/m);
  });

  test('friends who join a lobby together sit together', async () => {
    const club = await openClub();
    const { ana, ben, cleo, dev } = club;
    await club.type(ana, `/domino start ${PAIRS}`);
    await club.type(ben, `/domino join partner:${ana.id}`);
    await club.press(ana, queueIn(club).latest(), 'Accept');
    expect(club.table().content).toMatch(/Team A: Ana.*, Ben$/m);
    await club.type(cleo, `/domino join partner:${dev.id}`);
    await club.press(dev, queueIn(club).latest(), 'Accept');
    expect(club.table().content).toMatch(/Team B: Cleo, Dev$/m);
  });
});

test('in a chat without the bot, the line goes round on borrowed tokens', async () => {
  const { club, ana, ben, cleo, group, pass } = await openAnywhere();
  const { call, finish, called, ready } = queueIn(club, group);
  await club.deal(SINGLES, [ana, ben], group);
  await call(cleo);
  let players = [ana, ben];
  for (let match = 0; match < 4; match++) {
    const { winners } = await finish(players);
    const next = called([ana, ben, cleo]);
    expect(next.length).toBeGreaterThan(0);
    await pass(50 * SECOND_MS);
    await ready(...next);
    const staying = next.length === 1 ? winners : [];
    for (const user of staying) await club.press(user, club.table(group), 'My hand');
    players = [...staying, ...next];
    for (const user of players) expect(tilesOn(club.hand(user, group))).toHaveLength(2);
  }
});

test.each([25, 50])(
  'in a chat without the bot, a press after %i silent minutes calls the next in line',
  async (minutes) => {
    const { club, ana, ben, cleo, dev, group, pass } = await openAnywhere();
    const { call, called, ready } = queueIn(club, group);
    await club.deal('rules:block', [ana, ben], group);
    for (const user of [cleo, dev]) await call(user);
    await pass(minutes * MINUTE_MS, 30 * SECOND_MS);
    await call(cleo);
    expect(called([cleo, dev])).toEqual([cleo, dev]);
    expect(dev.notifications).toHaveLength(1);
    await pass(50 * SECOND_MS);
    await ready(cleo, dev);
    for (const user of [cleo, dev]) expect(tilesOn(club.hand(user, group))).toHaveLength(7);
  },
);
