import { expect, test } from 'vitest';
import {
  ASSUMPTIONS,
  makeFindings,
  OUTCOMES,
  parseFindings,
} from '../../../src/features/check/findings.ts';
import { progressMessage } from '../../../src/features/check/messages.ts';
import { LANGUAGES } from '../../../src/words/languages.ts';
import { openClub } from '../../support/club.ts';
import { moderatorAt } from './moderator.ts';

const all = (value) => Object.fromEntries(ASSUMPTIONS.map((name) => [name, value]));

async function opened() {
  const club = await openClub();
  const moderator = moderatorAt(club);
  await moderator.open();
  return { club, moderator, ...club };
}

test('where every assumption holds, the check says so and leaves only its report', async () => {
  const { moderator, mo, channel } = await opened();
  expect(await moderator.runToEnd()).toEqual(all('ok'));
  expect(moderator.leftovers()).toEqual([]);
  expect(mo.sees(channel)).toEqual([moderator.current()]);
  expect(moderator.current().content).toContain('✅ Everything works here.');
});

test('a thread is deleted where the bot may do that', async () => {
  const { moderator, standIn, channel } = await opened();
  standIn.allowBot(channel, 'ManageThreads');
  expect((await moderator.runToEnd()).thread).toBe('ok');
  expect(standIn.threadsOf(channel)).toEqual([]);
});

test('the report has the time of each call, and marks a slow upload', async () => {
  const { moderator, standIn, clock } = await opened();
  standIn.latency = ({ files, body }) => {
    // An autocomplete response is the test's own way to wait for the bot.
    if (!body?.data?.choices) clock.advance(files?.length ? 3400 : 250);
    return 0;
  };
  await moderator.press('go');
  await moderator.press('yes');
  await moderator.press('stop');
  const { content } = moderator.current();
  expect(content).toMatch(
    /first-response +ok 250 ms\nupload +slow 3400 ms\nreplace-picture +ok 3400 ms/,
  );
  expect(content).toMatch(/^mention +skipped$/m);
});

test('a check that was cut short does not say that all is well, and names what the bot lacks', async () => {
  const { moderator, standIn, channel } = await opened();
  standIn.denyBot(channel, 'AttachFiles');
  standIn.denyBot(channel, 'CreatePublicThreads');
  await moderator.press('stop');
  expect(moderator.current().content).toMatch(
    /0 of 13 were tried.*\n-# Give me Attach Files and Create Public Threads here/,
  );
});

test('it survives a restart after every press, and is tidy wherever it is abandoned', async () => {
  const { club, moderator } = await opened();
  let presses = 0;
  for (; moderator.current().buttons.length > 0; presses++) {
    await moderator.next();
    expect(moderator.leftovers()).toEqual([]);
    await club.restart();
  }
  expect(presses).toBe(9);
  expect(await moderator.runToEnd()).toEqual(all('ok'));
});

test('a post whose answer was lost is found and deleted', async () => {
  const { moderator, standIn } = await opened();
  for (const _ of [1, 2, 3, 4]) await moderator.press('skip');
  standIn.fail('postMessage', { status: 502, applied: true });
  expect((await moderator.runToEnd()).mention).toBe('unsure');
  expect(moderator.leftovers()).toEqual([]);
});

test('a test message that its step left behind is deleted after a restart, with no press', async () => {
  const { club, moderator, standIn } = await opened();
  for (const _ of [1, 2, 3, 4]) await moderator.press('skip');
  const fault = standIn.fail('deleteMessage', { status: 503, times: Infinity });
  await moderator.press('go');
  expect(moderator.leftovers()).toHaveLength(1);
  await club.restart(60_000);
  fault.lift();
  await club.wait(30_000);
  expect(moderator.leftovers()).toEqual([]);
});

test('anyone can remove a test message that the bot could not delete', async () => {
  const { club, moderator, standIn, ana } = await opened();
  for (const _ of [1, 2, 3, 4]) await moderator.press('skip');
  const fault = standIn.fail('deleteMessage', { status: 503, times: Infinity });
  await moderator.press('go');
  expect(fault.hits).toBe(4);
  await club.press(ana, club.publicIn()[0], 'Remove');
  expect(moderator.leftovers()).toEqual([]);
});

test('without permissions it names what failed for that reason', async () => {
  const { moderator, standIn, channel } = await opened();
  standIn.denyBot(channel, 'ViewChannel');
  expect(await moderator.runToEnd()).toEqual({
    ...all('ok'),
    'nonce-upload': 'forbidden',
    thread: 'forbidden',
    mention: 'forbidden',
  });
  expect(moderator.current().content).toMatch(/3 of 13 tests failed.*\n-# Give me View Channel/);
});

test('someone who is no longer a manager cannot go on', async () => {
  const { club, moderator, mo, ana } = await opened();
  mo.permissions = ana.permissions;
  const refusal = await club.press(mo, moderator.current(), 'Go');
  expect(refusal.content).toContain('Manage Server');
});

test.each(OUTCOMES)('the outcome %s fits a button, and its report a message', (outcome) => {
  const findings = all({ outcome, ms: 10_000 });
  expect(parseFindings(makeFindings(findings))).toEqual(findings);
  for (const words of LANGUAGES) {
    expect(progressMessage(words, { step: 5, findings }).content.length).toBeLessThanOrEqual(2000);
  }
});
