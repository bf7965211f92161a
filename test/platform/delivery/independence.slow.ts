import { expect, test } from 'vitest';
import { range } from '../../../src/base/list.ts';
import { COMPUTER_MS } from '../../../src/table/model/timers.ts';
import { type Club, labels, openClub, playableOn, sceneOf } from '../../support/club.ts';
import { inMemory } from '../../support/in-memory.ts';

// Nobody holds up anyone else. A held call never ends, so whatever waited for it would never show.

const ALWAYS = { times: Infinity };
const isUpload = ({ files }) => files.length > 0;

async function dealt(choices = 'rules:block hand:all') {
  const club = await openClub();
  await club.deal(choices);
  const mover = club.mover()!;
  return { club, mover, waiter: mover === club.ana ? club.ben : club.ana };
}

const tap = (club: Club, user) => user.press(club.hand(user), playableOn(club.hand(user))[0]!);

test('a tap changes the tapper’s buttons while every upload is still on its way', async () => {
  const { club, mover } = await dealt();
  const uploads = club.standIn.hold(isUpload, ALWAYS);
  await tap(club, mover).answered;
  expect(playableOn(club.hand(mover))).toEqual([]);
  expect(sceneOf(club.hand(mover)).table.board).toEqual([]);
  await club.standIn.until(() => uploads.hits === 3);
  uploads.lift();
  await club.wait(0);
  expect(sceneOf(club.hand(mover)).table.board).toHaveLength(1);
});

test('the table and the next hand do not wait for the tapper’s first response', async () => {
  const { club, mover, waiter } = await dealt();
  const response = club.standIn.hold('callback');
  const press = tap(club, mover);
  await club.standIn.until(
    () => playableOn(club.hand(waiter)).length > 0 && sceneOf(club.table()).board.length === 1,
  );
  expect(press.answer).toBeUndefined();
  response.lift();
  await club.done(press);
});

test('hands play on behind a slow edit of the table, which then gets the latest move alone', async () => {
  const { club, mover, waiter } = await dealt();
  const isTableEdit = ({ body }) => `${body?.content}`.startsWith('**Block**');
  const slow = club.standIn.hold(isTableEdit);
  club.requests.length = 0;
  for (const [player, next] of [
    [mover, waiter],
    [waiter, mover],
    [mover, waiter],
  ]) {
    await tap(club, player).answered;
    if (labels(club.hand(player)).includes('Back'))
      await player.press(club.hand(player), /^On/).answered;
    await club.standIn.until(() => playableOn(club.hand(next)).length > 0);
  }
  slow.lift();
  await club.wait(0);
  expect(sceneOf(club.table()).board).toHaveLength(3);
  expect(club.requests.filter(isTableEdit)).toHaveLength(2);
});

test('forty presses of Refresh cost forty responses, and the opponent’s move waits for none', async () => {
  const { club, mover, waiter } = await dealt();
  const presses = range(40).map(() => waiter.press(club.hand(waiter), 'Refresh', { hold: true }));
  const held = club.standIn.hold(
    ({ path }) => presses.some(({ token }) => path.includes(token)),
    ALWAYS,
  );
  for (const press of presses) press.deliver();
  await club.standIn.until(() => held.hits === 40);
  club.requests.length = 0;
  await tap(club, mover).answered;
  await club.standIn.until(() => sceneOf(club.table()).board.length === 1);

  // The old responses land on top of the move, and one edit puts that right.
  held.lift();
  await club.wait(0);
  expect(club.mover()).toBe(waiter);
  expect(club.requests.filter(({ route }) => route === 'callback')).toHaveLength(41);
  expect(club.requests.filter(isUpload)).toHaveLength(3);
});

test('twenty of /domino board from a bystander delay no hand, and leave one table', async () => {
  const { club, mover, waiter } = await dealt();
  const asks = range(20).map(() =>
    club.cleo.command(club.channel, '/domino board', { hold: true }),
  );
  const held = club.standIn.hold(
    ({ path }) => asks.some(({ token }) => path.includes(token)),
    ALWAYS,
  );
  for (const ask of asks) ask.deliver();
  await club.standIn.until(() => held.hits === 20);
  await tap(club, mover).answered;
  await club.standIn.until(() => playableOn(club.hand(waiter)).length > 0);
  held.lift();
  await club.wait(0);
  expect(club.tablesIn().map((table) => sceneOf(table).board.length)).toEqual([1]);
});

test('a question on a hand outlasts an older edit that lands after it', async () => {
  const { club } = await dealt('rules:mexican-train');
  while (playableOn(club.hand(club.mover()!)).length === 0) await club.step();
  const mover = club.mover()!;
  const { id } = club.hand(mover);
  const slow = club.standIn.hold(({ body }) => `${body?.content}`.includes('**Your turn**'));
  // A vote changes every hand.
  await (mover === club.ana ? club.ben : club.ana).command(club.channel, '/domino end').answered;
  await club.standIn.until(() => slow.hits);
  await tap(club, mover).answered;
  expect(labels(club.hand(mover))).toContain('Back');
  slow.lift();
  await club.wait(0);
  expect([club.hand(mover).id, labels(club.hand(mover))]).toEqual([
    id,
    expect.arrayContaining(['Back']),
  ]);
});

test('computers keep their pace at two dozen tables whose edits never end', async () => {
  const club = await openClub({ bot: { database: inMemory().database } });
  const channels = range(24).map(() => club.standIn.addChannel());
  const line = '/domino start rules:block set:12 hand:2 computers:7';
  await Promise.all(
    channels.map(async (where, n) => {
      const host = club.standIn.addUser({ name: `Host ${n}` });
      await host.press(await host.command(where, line).reply, 'Deal').answered;
    }),
  );
  await club.wait(0);
  const waiting = channels.filter((where) =>
    /\*\*(Bit|Duo|Echo|Servo|Radar|Zenith|Tandem)\*\* to play/.test(club.table(where).content),
  );
  expect(waiting.length).toBeGreaterThan(16);
  const paths = new Set();
  const tables = club.standIn.hold(
    ({ path, body }) => `${body?.content}`.startsWith('**Block**') && paths.add(path),
    ALWAYS,
  );
  club.clock.advance(COMPUTER_MS);
  await club.standIn.until(() => paths.size === waiting.length);
  tables.lift();
  await club.wait(0);
});
