import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../../src/base/clock.ts';
import type { Message, User } from '../../../src/playground/index.ts';
import { labels, openClub, tilesOn } from '../../support/club.ts';
import { atPuzzle, untilClosing } from '../daily/solver.ts';
import { newServer } from './server.ts';

test('a new server’s first week, with no command typed', async () => {
  const club = await openClub();
  const { ana, ben, cleo, dev, mo, standIn } = club;
  const { system: channel, posts, addBot } = newServer(club);
  const table = () => club.table(channel);
  const told = (user: User) => user.notifications.at(-1)!;
  const resign = async (user: User, hand: Message) =>
    club.press(user, await club.more(user, hand, 'Resign'), 'Confirm');

  // The moderator sets the language and the game.
  await addBot();
  const welcome = posts()[0]!;
  const home = (user: User) => club.press(user, welcome, 'Home');
  await club.choose(mo, welcome, 'English');
  await club.choose(mo, welcome, 'partnership');

  // Three wait for a fourth, and call one.
  await club.press(dev, await home(dev), 'Call me for games');
  await club.press(ana, welcome, 'Play');
  for (const user of [ben, cleo]) await club.press(user, table(), 'Join');
  await club.wait(MINUTE_MS);
  await club.press(ana, table(), 'Call players');
  await club.wait(MINUTE_MS);
  await club.press(dev, told(dev), 'Join');
  expect(table().content).toContain('The tiles are dealt');
  expect(table().content).not.toContain('Closes');
  await club.wait(10 * SECOND_MS);
  const four = [ana, ben, cleo, dev];
  for (const user of [ana, ben, cleo]) expect(user.notifications).toHaveLength(1);
  for (const user of four)
    expect(tilesOn(await club.press(user, table(), 'My hand'))).toHaveLength(7);

  // Chat does not bury the hand on turn.
  await club.step(four, channel);
  for (let line = 0; line < 6; line++) mo.say(channel, 'go on then');
  await club.settle();
  await club.step(four, channel);
  const mover = club.mover(four, channel)!;
  expect(mover.sees(channel).at(-1)).toEqual(club.hand(mover, channel));

  // One side resigns, and nobody wants a rematch.
  for (const user of [ana, cleo]) await resign(user, club.hand(user, channel));
  expect(club.isOver(channel)).toBe(true);
  await club.press(ana, table(), 'Rematch');
  const question = table();
  for (const user of [ben, cleo, dev]) {
    expect(told(user).content).toContain('Ana asks for a rematch');
    await club.press(user, question, 'Decline');
  }
  expect(told(ana).content).toContain('Dev declined');
  expect(labels(told(ana))).toEqual(['Play', 'Solo']);
  await club.press(cleo, question, 'Play');
  expect(labels(table())).toContain('Join');
  await club.wait(HOUR_MS);
  expect(posts().at(-1)!.content).toContain('This table closed');
  expect(labels(posts().at(-1)!)).toEqual(['Play']);

  // A slow challenge to another game is accepted the next day.
  const form = await club.more(ana, await home(ana), 'Challenge');
  for (const pick of ['block', 'slow', 'Ben']) await club.choose(ana, form, pick);
  expect(told(ben).content).toMatch(/Block.*Slow/s);
  await club.wait(DAY_MS);
  await club.press(ben, told(ben), 'Accept');
  await club.wait(2 * SECOND_MS);
  const [thread] = standIn.threadsOf(channel);
  for (const user of [ana, ben]) await club.press(user, club.table(thread), 'My hand');
  for (let turns = 0; turns < 2; turns++) {
    const next = club.mover([ana, ben], thread)!;
    await club.move(next, thread);
    await club.wait(HOUR_MS);
    const other = next === ana ? ben : ana;
    expect(told(other).content).toContain(next.name);
    await club.press(other, told(other), 'My hand');
  }
  await resign(ben, club.hand(ben, thread));
  await club.wait(2 * SECOND_MS);
  expect(told(ana).content).toContain('resigned');

  // The daily post is turned on, and Cleo solves the puzzle from each.
  const settings = await club.press(mo, await home(mo), 'Settings');
  await club.choose(mo, settings, 'daily');
  await club.press(mo, settings, 'In this channel');
  const before = posts().length;
  for (let day = 0; day < 7; day++) {
    await club.wait(untilClosing(club) + SECOND_MS);
    const open = () => club.press(cleo, posts().at(-1)!, 'Today’s puzzle');
    await (await atPuzzle(club, cleo, channel, open)).solve();
  }
  const week = posts().slice(before);
  expect(week).toHaveLength(7);
  expect(week.filter(({ content }) => content.includes('Last week')).map(labels)).toEqual([
    ['Today’s puzzle', 'Play'],
  ]);
});
