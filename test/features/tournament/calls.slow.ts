import { expect, test } from 'vitest';
import { MINUTE_MS, SECOND_MS } from '../../../src/base/clock.ts';
import { labels, tilesOn } from '../../support/club.ts';
import { openTournament, SHORT } from '../../support/tournament.ts';

/** Ana plays a computer in another channel, on no clock, when the first sitting falls due. */
async function anaIsPlaying() {
  const evening = await openTournament(`${SHORT} sittings:3 starts-in:1`, 5);
  const lounge = evening.standIn.addChannel({ name: 'lounge' });
  await evening.deal('rules:block target:0 computers:1', [evening.ana], lounge);
  await evening.pass(90 * SECOND_MS);
  const called = () => evening.waiting().flatMap((thread) => evening.latestIn(thread)!.notified);
  expect(evening.main().content).toContain('still playing at another table');
  expect(called()).toEqual([]);
  return { evening, lounge, called };
}

test('a sitting waits for someone to finish at another table', async () => {
  const { evening, lounge, called } = await anaIsPlaying();
  await evening.confirm(evening.mo, '/domino end', lounge);
  await evening.pass(20 * SECOND_MS);
  expect(evening.main().content).toContain('Sitting 1 of 3');
  expect(called()).toHaveLength(4);
  expect((await evening.press(evening.ana, evening.main(), 'My table')).content).toMatch(
    /Your seat|bye/,
  );
});

test('after five minutes they sit out, are not called, and are told how to come back', async () => {
  const { evening, called } = await anaIsPlaying();
  const { ana, players } = evening;
  await evening.pass(5 * MINUTE_MS);
  expect(called().sort()).toEqual(players.slice(1).map(({ id }) => id));
  await evening.playSitting();
  await evening.pass(10 * SECOND_MS);
  const told = evening.shown('were at another table')!;
  expect([told.notified, labels(told)]).toEqual([[ana.id], ['I’m back']]);
});

test('a call is answered from My table, and the hand stays in the thread', async () => {
  const evening = await openTournament(`${SHORT} sittings:1`, 4);
  await evening.begin();
  const [played, givenUp] = evening.waiting();
  const call = (user: typeof evening.ana) => evening.press(user, evening.main(), 'My table');
  const players = evening.seatedIn(played!);
  for (const user of players) await evening.press(user, await call(user), 'Ready');
  expect(evening.handsOf(players[0]!)).toEqual([]);
  const hand = await evening.press(players[0]!, evening.latestIn(played!)!, 'My hand');
  expect(tilesOn(hand)).toHaveLength(7);

  const [stays, goes] = evening.seatedIn(givenUp!);
  await evening.ready(givenUp!, [stays!]);
  await evening.press(goes!, await evening.press(goes!, await call(goes!), 'Leave'), 'Confirm');
  expect(evening.waiting()).toEqual([]);
  await evening.pass(10 * SECOND_MS);
  expect(evening.shown('forfeit')!.content).toContain(`✅\u00a0<@${stays!.id}>`);
});
