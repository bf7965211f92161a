import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../src/base/clock.ts';
import type { User } from '../../../src/playground/index.ts';
import { labels, openClub, tilesOn } from '../../support/club.ts';
import { openAnywhere } from '../../table/anywhere/scene.ts';

/** Ben and Cleo have asked to be called. */
async function withList() {
  const club = await openClub();
  const enlist = async (user: User) =>
    club.press(user, await club.type(user, '/domino help'), 'Call me for games');
  /** Opens a lobby in a channel of its own, and calls. */
  async function call(user = club.ana, where = club.standIn.addChannel()) {
    return club.press(user, await club.type(user, '/domino start', where), 'Call players');
  }
  for (const user of [club.ben, club.cleo]) await enlist(user);
  return { club, enlist, call, ...club };
}

test('a call mentions those who asked for it, and its Join seats them', async () => {
  const { club, call, ana, ben, cleo, dev } = await withList();
  const called = await call(ana, club.channel);
  expect(labels(club.table())).toHaveLength(7);
  expect(labels(called)).toEqual(['Join', 'Stop calling me']);
  expect([ben, cleo, dev].map((user) => user.notifications)).toEqual([[called], [called], []]);
  await club.press(ben, called, 'Join');
  await club.press(ana, club.table(), 'Deal');
  expect(tilesOn(club.hand(ben))).toHaveLength(7);
  expect((await club.press(cleo, called, 'Join')).ephemeral).toBe(true);
});

test('the server waits a quarter of an hour, and each person three hours, across a restart', async () => {
  const { club, call, enlist, ben, dev, mo } = await withList();
  await call();
  await enlist(dev);
  await club.restart(14 * MINUTE_MS);
  expect((await call(mo)).content).toContain('The next call can go out');
  await club.wait(MINUTE_MS);
  await call(mo);
  expect([ben, dev].map((user) => user.notifications.length)).toEqual([1, 1]);
  await club.wait(2 * HOUR_MS);
  expect((await call(mo)).content).toContain('Nobody on the list can be called now');
  await club.wait(HOUR_MS);
  await call(mo);
  expect(ben.notifications).toHaveLength(2);
});

test('a call skips whoever is playing', async () => {
  const { club, call, ben, cleo, dev } = await withList();
  await club.deal('', [ben, dev]);
  const called = await call();
  expect([ben, cleo].map((user) => user.notifications.includes(called))).toEqual([false, true]);
});

test('someone in a solo game, or waiting in another lobby, is not playing and is called', async () => {
  const { club, call, ben, cleo } = await withList();
  await club.type(ben, '/domino solo');
  await club.type(cleo, '/domino start');
  const called = await call();
  expect([ben, cleo].map((user) => user.notifications)).toEqual([[called], [called]]);
});

test('a call has the way out, and turning challenges off or forget-me stops calls too', async () => {
  const { club, call, enlist, ben, cleo, dev, mo } = await withList();
  for (const user of [dev, mo]) await enlist(user);
  await club.press(ben, await call(), 'Stop calling me');
  const own = await club.type(cleo, '/domino challenge player:Cleo');
  await club.press(cleo, own, 'Turn challenges off');
  expect(labels(await enlist(cleo))).toContain('Turn challenges on');
  await club.confirm(dev, '/domino forget-me');
  await club.wait(3 * HOUR_MS);
  await call();
  expect([ben, cleo, dev, mo].map((user) => user.notifications.length)).toEqual([1, 1, 1, 2]);
});

test('five ignored calls over two weeks drop someone, unless they have played since', async () => {
  const { club, call, ben, cleo, dev } = await withList();
  for (let calls = 0; calls < 5; calls++) {
    await call();
    await club.wait(3 * DAY_MS);
  }
  await club.deal('rules:block hand:1 target:0', [cleo, dev]);
  await club.playOut([cleo, dev]);
  const called = await call();
  expect([ben, cleo].map((user) => user.notifications.includes(called))).toEqual([false, true]);
  expect(ben.notifications).toHaveLength(5);
});

test('a call has room for eight, and the next begins with those who were left out', async () => {
  const { club, call, enlist } = await withList();
  const more = [...'abcdefgh'].map((name) => club.standIn.addUser({ name: `Guest${name}` }));
  for (const user of more) await enlist(user);
  const counts = () => more.map((user) => user.notifications.length);
  await call();
  expect(counts()).toEqual([1, 1, 1, 1, 1, 1, 0, 0]);
  await club.wait(3 * HOUR_MS);
  await call();
  expect(counts()).toEqual([2, 2, 2, 2, 1, 1, 1, 1]);
});

test('a call that was never posted starts no cooldown', async () => {
  const { club, ana, ben } = await withList();
  const lobby = await club.type(ana, '/domino start');
  club.standIn.fail('callback', { status: 503, times: 3 });
  await club.press(ana, lobby, 'Call players');
  expect(ben.notifications).toEqual([]);
  expect([await club.press(ana, lobby, 'Call players')]).toEqual(ben.notifications);
});

test('only a player calls, and never to a private table', async () => {
  const { club, ana, ben, dev } = await withList();
  const lobby = await club.type(ana, '/domino start');
  expect((await club.press(dev, lobby, 'Call players')).content).toContain('**Join** first');
  await club.set(ana, 'private=true');
  expect(labels(club.table())).not.toContain('Call players');
  expect((await club.pressStale(ana, lobby, 'Call players')).content).toContain('no open seat');
  expect(ben.notifications).toEqual([]);
});

test('with an empty list, the caller is told where friends can join it', async () => {
  const club = await openClub();
  const note = await club.press(
    club.ana,
    await club.type(club.ana, '/domino start'),
    'Call players',
  );
  expect([note.ephemeral, labels(note)]).toEqual([true, ['Call me for games']]);
});

test('in a group chat, a guest without the app is called', async () => {
  const { club, ana, ben, group } = await openAnywhere();
  await club.press(ana, await club.type(ana, '/domino help', group), 'Post for all');
  await club.press(ben, club.publicIn(group).at(-1)!, 'Call me for games');
  await club.press(ana, await club.type(ana, '/domino start', group), 'Call players');
  await club.press(ben, ben.notifications[0]!, 'Join');
  expect(club.table(group).content).toContain('Ben');
});
