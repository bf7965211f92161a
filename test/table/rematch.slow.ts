import { expect, test } from 'vitest';
import { MINUTE_MS, SECOND_MS } from '../../src/base/clock.ts';
import { en } from '../../src/words/en/index.ts';
import { labels, openClub, tilesOn } from '../support/club.ts';
import { openAnywhere } from './anywhere/scene.ts';

/** Ben has left a match, and Ana has claimed it. */
async function afterMatch() {
  const club = await openClub();
  await club.deal('rules:block hand:3');
  await club.type(club.ben, '/domino leave');
  await club.confirm(club.ana, '/domino end');
  return { club, result: club.table(), ...club };
}

test('a rematch asks the others, a leaver too, and deals everyone a hand when they accept', async () => {
  const { club, result, ana, ben, cleo } = await afterMatch();
  expect((await club.press(cleo, result, 'Rematch')).content).toContain('Only those who played');
  await club.press(ana, result, 'Rematch');
  expect((await club.type(ben, '/domino games')).content).toContain('invited');
  expect(ben.notifications.map(({ id }) => id)).toEqual([club.table().id]);
  expect(labels(club.table())).toEqual(['Accept', 'Decline', en.invitationSwitch.turnOff]);
  expect((await club.press(cleo, club.table(), 'Accept')).content).toContain('not for you');
  await club.press(ben, ben.notifications[0]!, 'Accept');
  expect([ana, ben].map((user) => tilesOn(club.hand(user)).length)).toEqual([3, 3]);
  expect(club.publicIn().map(({ id }) => id)).toEqual([result.id, club.table().id]);
});

test('whoever asked is led from `Decline` to `Leave`, which frees the channel', async () => {
  const { club, result, ana, cleo } = await afterMatch();
  await club.press(ana, result, 'Rematch');
  const question = club.table();
  const closing = await club.press(ana, await club.press(ana, question, 'Decline'), 'Leave');
  await club.press(ana, closing, 'Confirm');
  expect(labels(club.standIn.current(question)!)).toEqual(['Play']);
  expect(labels(await club.type(cleo, '/domino start'))).toContain('Join');
});

test('pressed by both at once, it deals at one table', async () => {
  const { club, result, ana, ben } = await afterMatch();
  for (const press of [ana, ben, ana].map((user) => user.press(result, 'Rematch')))
    await club.done(press);
  expect(club.tablesIn()).toHaveLength(2);
  expect([ana, ben].map((user) => tilesOn(club.hand(user)).length)).toEqual([3, 3]);
});

test('a no is told to whoever asked, and frees the channel at once', async () => {
  const { club, result, ana, ben, cleo } = await afterMatch();
  await club.press(ana, result, 'Rematch');
  const told = await club.press(ben, ben.notifications[0]!, 'Decline');
  expect(told.content).toBe(`<@${ana.id}>: Ben declined the rematch.`);
  expect(ana.notifications.at(-1)).toEqual(told);
  expect(labels(await club.type(cleo, '/domino start'))).toContain('Join');
});

test('its question turns invitations off, and is not left as a live table', async () => {
  const { club, result, ana, ben } = await afterMatch();
  await club.press(ana, result, 'Rematch');
  const question = club.table();
  await club.press(ben, question, en.invitationSwitch.turnOff);
  expect(labels(club.standIn.current(question)!)).toEqual(['Play']);
});

test('one that lapses says so, and frees the channel', async () => {
  const { club, result, ana, cleo } = await afterMatch();
  await club.press(ana, result, 'Rematch');
  const question = club.table();
  await club.wait(10 * MINUTE_MS);
  expect(club.standIn.current(question)!.content).toBe(en.lobby.lapsed);
  expect(labels(await club.type(cleo, '/domino start'))).toContain('Join');
});

test('accepted late, it asks the asker again and deals on `Ready`', async () => {
  const { club, result, ana, ben } = await afterMatch();
  await club.press(ana, result, 'Rematch');
  await club.wait(6 * MINUTE_MS);
  await club.press(ben, club.table(), 'Accept');
  await club.press(ana, ana.notifications.at(-1)!, 'Ready');
  expect([ana, ben].map((user) => tilesOn(club.hand(user)).length)).toEqual([3, 3]);
  expect(club.publicIn().map(({ id }) => id)).toEqual([result.id, club.table().id]);
});

test('in a busy channel it moves to one thread with everyone, however often that is pressed', async () => {
  const { club, result, ana, ben, cleo } = await afterMatch();
  await club.type(cleo, '/domino start');
  const [hers, his] = [
    await club.press(ana, result, 'Rematch'),
    await club.press(ben, result, 'Rematch'),
  ];
  const presses = [ana, ana, ben].map((user) =>
    user.press(user === ana ? hers : his, 'Play in a thread'),
  );
  for (const press of presses) await club.done(press);
  const threads = club.standIn.threadsOf(club.channel);
  expect(threads).toHaveLength(1);
  expect(club.table(threads[0]).content).toMatch(/Ana: 3 tiles.*Ben: 3 tiles/);
  expect((await club.press(ben, result, 'Rematch')).content).toBe(
    `Your table is in <#${threads[0]!.id}>.`,
  );
});

test('against computers it deals at once', async () => {
  const club = await openClub();
  await club.deal('rules:block hand:3 computers:1', [club.ana]);
  await club.confirm(club.ana, '/domino end');
  await club.press(club.ana, club.table(), 'Rematch');
  expect(labels(club.table())).toContain('My hand');
  expect(tilesOn(club.hand(club.ana))).toHaveLength(3);
});

test.each([
  ['at once', 0],
  ['after it was withdrawn', 30 * SECOND_MS],
])('one whose question was never posted can be asked for again %s', async (_, ms) => {
  const { club, ana, ben, dm, pass } = await openAnywhere();
  await club.deal('rules:block hand:3 target:0', [ana, ben], dm);
  const result = await club.playOut([ana, ben], dm);
  const isQuestion = ({ body }: { body?: unknown }) =>
    JSON.stringify(body ?? '').includes('accept:');
  const outage = club.standIn.fail(isQuestion, { status: 503, times: Infinity });
  await club.press(ana, result, 'Rematch');
  await pass(ms);
  outage.lift();
  const before = ben.notifications.length;
  await club.press(ana, result, 'Rematch');
  expect(ben.notifications).toHaveLength(before + 1);
  await club.press(ben, ben.notifications.at(-1)!, 'Accept');
  expect([ana, ben].map((user) => tilesOn(club.hand(user, dm)).length)).toEqual([3, 3]);
});
