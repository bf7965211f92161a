import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../../src/base/clock.ts';
import { CHAT_ASSUMPTIONS } from '../../../src/features/check/findings.ts';
import { openClub } from '../../support/club.ts';
import { openAnywhere } from '../../table/anywhere/scene.ts';
import { moderatorAt } from './moderator.ts';

const ALL_OK = Object.fromEntries(CHAT_ASSUMPTIONS.map((name) => [name, 'ok']));

/** Ana runs the check in a DM, and Ben presses what he is asked to. */
async function checkDm({ club, ana, ben, dm }: Awaited<ReturnType<typeof openAnywhere>>) {
  const checker = moderatorAt({ ...club, mo: ana, channel: dm });
  const home = await club.type(ana, '/domino help', dm);
  await club.press(ana, home, 'More');
  await club.press(ana, home, 'Discord check');
  while (checker.current().buttons.length > 0) {
    const [request] = club.publicIn(dm);
    if (request) await club.press(ben, request, 'Remove');
    const isAsked = checker.current().buttons[0]!.label === 'Yes';
    await checker.press(isAsked ? (club.publicIn(dm).length > 0 ? 'no' : 'yes') : 'go');
  }
  expect(club.publicIn(dm)).toEqual([]);
  return checker.runToEnd();
}

test('in a DM the check tries what a table needs there, and leaves nothing in public', async () => {
  const scene = await openAnywhere();
  expect(await checkDm(scene)).toEqual(ALL_OK);
  expect(scene.ana.notifications).toHaveLength(1);
});

test('it reports a press that brings fewer than five follow-ups', async () => {
  const scene = await openAnywhere();
  scene.standIn.fail(
    ({ route, params }) =>
      route === 'followUp' && scene.standIn.world.tokens.find(params[1]!)!.followUps === 4,
    { error: 'tooManyFollowUps' },
  );
  expect(await checkDm(scene)).toEqual({ ...ALL_OK, 'five-follow-ups': 'no-follow-ups' });
});

test('in a server it reports user installs that were enabled after the bot started', async () => {
  const club = await openClub();
  club.standIn.world.allowsUserInstalls = true;
  const moderator = moderatorAt(club);
  const outcome = async () => {
    await moderator.open();
    for (const verb of ['skip', 'skip', 'skip', 'go', 'stop']) await moderator.press(verb);
    return (await moderator.runToEnd())['user-command'];
  };
  expect(await outcome()).toBe('differs');
  await club.restart();
  expect(await outcome()).toBe('ok');
});

/** Ana has come as far as the message for a guest, which nobody presses. */
async function waitingForGuest() {
  const { club, ana, dm } = await openAnywhere();
  const checker = moderatorAt({ ...club, mo: ana, channel: dm });
  const home = await club.type(ana, '/domino help', dm);
  for (const label of ['More', 'Discord check']) await club.press(ana, home, label);
  for (const verb of ['skip', 'skip', 'go']) await checker.press(verb);
  await club.wait(MINUTE_MS);
  expect(club.publicIn(dm)).toHaveLength(1);
  return { club, dm, checker };
}

test('in a DM the message for a guest goes once the question about it is answered', async () => {
  const { club, dm, checker } = await waitingForGuest();
  await checker.press('missed');
  await club.wait(0);
  expect(club.publicIn(dm)).toEqual([]);
});

test('it also goes when the check is abandoned and the bot restarts', async () => {
  const { club, dm } = await waitingForGuest();
  await club.restart(5 * MINUTE_MS);
  await club.wait(0);
  expect(club.publicIn(dm)).toEqual([]);
});
