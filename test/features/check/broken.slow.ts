import { expect, test } from 'vitest';
import { ASSUMPTIONS, type Assumption } from '../../../src/playground/index.ts';
import { type Club, openClub } from '../../support/club.ts';
import { moderatorAt } from './moderator.ts';

const REPORTED: Record<Assumption, object> = {
  ephemeralUploads: {
    upload: 'rejected',
    'replace-picture': 'rejected',
    'keep-picture': 'skipped',
  },
  editsAfterDismissal: { 'edit-dismissed': 'no-message' },
  followUpsAfterDeletion: { 'follow-up-deleted': 'dead-token', 'deleted-header': 'skipped' },
  deletedHeader: { 'deleted-header': 'differs' },
  publicFollowUps: { 'public-follow-up': 'differs' },
  mentionsNotify: { mention: 'differs' },
  noncesWithUploads: { 'nonce-upload': 'differs' },
  threads: { thread: 'forbidden' },
  updatesKeepFiles: { 'keep-picture': 'differs' },
};

test.each(ASSUMPTIONS)('with %s broken, the check reports that alone', async (assumption) => {
  const club = await openClub();
  club.standIn.breakAssumption(assumption);
  const moderator = moderatorAt(club);
  await moderator.open();
  const outcomes = Object.entries(await moderator.runToEnd());
  expect(Object.fromEntries(outcomes.filter(([, outcome]) => outcome !== 'ok'))).toEqual(
    REPORTED[assumption],
  );
  expect(moderator.current().content).toMatch(/^\*\*❌ \d of \d+ tests failed.*\n-# ✗ /);
  expect(moderator.leftovers()).toEqual([]);
});

/** A match of several rounds, with the mishaps that make the bot rely on its assumptions. */
async function roughMatch(club: Club) {
  const { standIn, channel, ana, ben } = club;
  const mishaps = [
    () => ana.dismiss(club.hand(ana)),
    () => ben.reload(),
    () => standIn.deleteMessage(club.table()),
    () => {
      standIn.fail('postMessage', { status: 502, applied: true });
      standIn.deleteMessage(club.table());
    },
    // Long enough for a reminder.
    () => club.wait(70_000),
  ];
  await club.deal('rules:block hand:5 target:25');
  for (let step = 0; !club.isOver(); step++) {
    expect(step, club.table().content).toBeLessThan(400);
    await mishaps[step]?.();
    await club.step();
    await club.settle();
    await club.wait(step < mishaps.length ? 15_000 : 0);
    for (const user of [ana, ben].filter((one) => !club.hand(one) && !club.isOver())) {
      await club.type(user, '/domino hand');
    }
  }
  return club.tablesIn(channel);
}

test.each(ASSUMPTIONS)('with %s broken, a match is still played to its end', async (assumption) => {
  const club = await openClub();
  club.standIn.breakAssumption(assumption);
  const [result, ...copies] = await roughMatch(club);
  expect(result.content).toMatch(/wins/);
  expect(copies).toEqual([]);
});

test('where no thread can be started, the player is told, and the game is played in place', async () => {
  const club = await openClub();
  club.standIn.breakAssumption('threads');
  const start = await club.done(club.ana.command(club.channel, '/domino start thread:True'));
  const refusal = club.standIn.current(start.replies[0]!);
  expect(refusal).toMatchObject({ ephemeral: true, content: expect.stringContaining('thread') });
  await club.press(club.ben, club.table(), 'Join');
  await club.press(club.ana, club.table(), 'Deal');
  expect((await club.playOut()).content).toMatch(/wins/);
});

test('slow uploads cannot fail a press, since no first response carries a file', async () => {
  const club = await openClub();
  const late = club.standIn.fail(({ route, files }) => route === 'callback' && files.length > 0, {
    error: 'unknownInteraction',
    times: Infinity,
  });
  await roughMatch(club);
  expect(late.hits).toBe(0);
});
