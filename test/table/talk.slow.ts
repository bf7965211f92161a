import { expect, test } from 'vitest';
import { SECOND_MS } from '../../src/base/clock.ts';
import { TALK_CHECK_MS } from '../../src/platform/delivery/chatter.ts';
import type { User } from '../../src/playground/index.ts';
import { type Club, dealt } from '../support/club.ts';

const GAME = 'rules:block';

async function chat(club: Club, lines = 1) {
  for (let line = 0; line < lines; line++) club.cleo.say(club.channel, 'go on then');
  await club.settle();
}

function expectAtBottom(club: Club, user: User) {
  expect(club.handsOf(user)).toEqual([user.sees(club.channel).at(-1)]);
  expect(club.hand(user).attachments).toHaveLength(1);
}

test('a hand comes down with its turn after one message, by its token alone', async () => {
  const { club, mover, waiter } = await dealt(GAME);
  const { id } = club.hand(waiter);
  const from = club.requests.length;
  await chat(club);
  expect(club.hand(waiter).id).toBe(id);
  await club.move(mover);
  expectAtBottom(club, waiter);
  expect(club.requests.slice(from).filter(({ global }) => global)).toEqual([]);
});

test('without chat no hand moves', async () => {
  const { club, mover, waiter } = await dealt(GAME);
  const ids = () => [mover, waiter].map((user) => club.hand(user).id);
  const before = ids();
  for (let moves = 0; moves < 3; moves++) await club.step();
  expect(ids()).toEqual(before);
});

test('during a turn the hand follows chat, but not every line of it', async () => {
  const { club, mover } = await dealt(GAME);
  await club.wait(5 * SECOND_MS);
  const from = club.requests.length;
  await chat(club);
  expectAtBottom(club, mover);
  for (let line = 0; line < 6; line++) await chat(club);
  await club.wait(TALK_CHECK_MS);
  expectAtBottom(club, mover);
  await club.wait(TALK_CHECK_MS);
  const calls = club.requests.slice(from);
  expect(calls.filter(({ route }) => route === 'followUp')).toHaveLength(2);
  expect(calls.filter(({ global }) => global)).toEqual([]);
});

test('chat from before a restart is not forgotten', async () => {
  const { club, mover, waiter } = await dealt(GAME);
  await chat(club, 6);
  await club.restart(5 * SECOND_MS);
  expectAtBottom(club, mover);
  await club.move(mover);
  expectAtBottom(club, waiter);
});
