import { expect, test } from 'vitest';
import { MINUTE_MS, SECOND_MS } from '../../src/base/clock.ts';
import { LATE_LANDING_MS } from '../../src/platform/delivery/updates.ts';
import { has } from '../simulation/buttons.ts';
import { type Club, dealt, sceneOf } from '../support/club.ts';

// A turn in play costs no call under Discord's global limit.

const TURN_MS = 45 * SECOND_MS;

const remindersIn = (club: Club) => club.publicIn().filter((message) => has(message, 'fetch'));

const notifiedIn = (club: Club) => remindersIn(club).map(({ notified }) => notified);

test('for 20 minutes of slow turns, each is reminded and shown without the bot’s token', async () => {
  const { club } = await dealt('rules:block set:9 hand:all target:0');
  const [before, startedAt] = [club.requests.length, club.clock.now()];
  const tables = new Set<string>();
  while (club.clock.now() < startedAt + 20 * MINUTE_MS) {
    const mover = club.mover()!;
    const laid = sceneOf(club.table()).board.length;
    await club.wait(TURN_MS);
    expect(notifiedIn(club)).toEqual([[mover.id]]);
    await club.move(mover);
    expect(remindersIn(club)).toEqual([]);
    expect(club.tablesIn().map((table) => sceneOf(table).board.length)).toEqual([laid + 1]);
    tables.add(club.table().id);
    const [table, hand] = [club.table(), club.hand(club.mover()!)];
    expect(BigInt(hand.id)).toBeGreaterThan(BigInt(table.id));
  }
  expect(club.requests.slice(before).filter(({ global }) => global)).toEqual([]);
  expect(tables.size).toBe(2);
});

test.each([
  ['by token', false],
  ['through the channel if follow-ups are private', true],
])('a table that chat has buried moves down %s', async (_, arePrivate) => {
  const { club, mover } = await dealt('rules:block');
  await club.move(mover);
  if (arePrivate) club.standIn.breakAssumption('publicFollowUps');
  for (let said = 0; said < 8; said++) club.mo.say(club.channel, 'Hello');
  await club.settle();
  const [buried, before] = [club.table(), club.requests.length];
  await club.move(club.mover()!);
  expect(club.tablesIn().map(({ id }) => id === buried.id)).toEqual([false]);
  const onLimit = club.requests.slice(before).filter(({ global }) => global);
  expect(onLimit.map(({ route }) => route)).toEqual(arePrivate ? ['postMessage'] : []);
});

test.each<[string, (club: Club) => unknown]>([
  ['is dead', ({ standIn }) => standIn.killTokens()],
  ['posts only in private', ({ standIn }) => standIn.breakAssumption('publicFollowUps')],
  [
    'is rate limited',
    ({ standIn }) => standIn.fail('followUp', { status: 429, scope: 'shared', times: Infinity }),
  ],
])('when the token %s, the channel reminds the player at once', async (_, spoil) => {
  const { club, mover } = await dealt('rules:block');
  await club.move(mover);
  spoil(club);
  await club.wait(TURN_MS);
  expect(notifiedIn(club)).toEqual([[club.mover()!.id]]);
  expect(remindersIn(club)[0]!.origin).toBeUndefined();
});

test('a reminder whose answer was lost is posted once more, and one copy stays', async () => {
  const { club, mover } = await dealt('rules:block');
  club.standIn.fail('followUp', { status: 503, applied: true, times: Infinity });
  await club.wait(TURN_MS);
  await club.settle();
  for (const ms of [SECOND_MS, 2 * SECOND_MS, LATE_LANDING_MS]) await club.wait(ms);
  expect(notifiedIn(club)).toEqual([[mover.id]]);
});

test('a slow game’s reminder outlasts any token, so the channel posts it', async () => {
  const { club } = await dealt('rules:block clock:slow thread:false');
  await club.wait(SECOND_MS);
  expect(remindersIn(club).map(({ origin }) => origin)).toEqual([undefined]);
});
