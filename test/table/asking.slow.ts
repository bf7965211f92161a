import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../src/base/clock.ts';
import type { Message } from '../../src/playground/index.ts';
import { type Club, dealt, labels, openClub } from '../support/club.ts';

const now = (club: Club, message: Message) => club.standIn.current(message)!;

test.each(['leave', 'end'])('/domino %s asks before it closes a solo game', async (name) => {
  const club = await openClub();
  const { ana } = club;
  await club.type(ana, '/domino solo');
  const question = await club.type(ana, `/domino ${name}`);
  expect(question.content).toMatch(/^\*\*Classic\*\* · Ana, Bit\nGive up your solo game\?/);
  await club.press(ana, question, 'Cancel');
  expect((await club.type(ana, '/domino games')).content).toContain('Classic');
  expect((await club.confirm(ana, `/domino ${name}`)).content).toContain('solo game is closed');
  expect((await club.type(ana, '/domino games')).content).toContain('not at any table');
});

test('someone who plays solo while in line is asked before /domino leave takes their place', async () => {
  const { club } = await dealt('rules:block');
  const { cleo } = club;
  await club.type(cleo, '/domino next');
  await club.type(cleo, '/domino solo');
  const question = await club.type(cleo, '/domino leave');
  expect(question.content).toContain('your place in this channel’s line');
  expect(club.table().content).toContain('Cleo');
  await club.press(cleo, question, 'Confirm');
  expect(club.table().content).not.toContain('Cleo');
  expect((await club.type(cleo, '/domino games')).content).toContain('Classic');
});

test('a moderator is told whose match it is, and a late press spares the next one', async () => {
  const { club } = await dealt('rules:block');
  const { cleo, dev, mo } = club;
  await club.type(cleo, '/domino next');
  const question = await club.type(mo, '/domino end');
  expect(question.content).toBe(
    '**Block** · Ana, Ben\nEnd this match for good? Nobody wins. It is not rated. Everyone in line loses their place.',
  );
  expect(club.isOver()).toBe(false);
  await club.confirm(mo, '/domino end');
  expect(club.isOver()).toBe(true);

  await club.deal('', [cleo, dev]);
  await club.press(mo, question, 'Confirm');
  expect(club.isOver()).toBe(false);
});

test('someone who is no longer a moderator cannot confirm', async () => {
  const { club } = await dealt('rules:block');
  const question = await club.type(club.mo, '/domino end');
  club.mo.permissions = club.cleo.permissions;
  await club.press(club.mo, question, 'Confirm');
  expect(club.isOver()).toBe(false);
});

test('a question about a lobby closes neither a fuller lobby nor its match', async () => {
  const club = await openClub();
  const { ana, ben, cleo, mo } = club;
  const lobby = await club.type(ana, '/domino start rules:block');
  const question = await club.type(mo, '/domino end');
  for (const user of [ben, cleo]) await club.press(user, lobby, 'Join');
  await club.press(mo, question, 'Confirm');
  expect(now(club, question).content).toMatch(/^Things have changed.*\n.*Ana, Ben, Cleo\nClose/);
  await club.press(ana, lobby, 'Deal');
  await club.press(mo, question, 'Confirm');
  expect(now(club, question).content).toContain('End this match');
  expect(club.isOver()).toBe(false);
});

test('a host is asked only if the lobby holds someone else', async () => {
  const club = await openClub();
  const { ana, ben } = club;
  await club.type(ana, '/domino start');
  expect((await club.type(ana, '/domino end')).content).toBe('The table is closed.');
  await club.press(ben, await club.type(ana, '/domino start'), 'Join');
  expect(labels(await club.type(ana, '/domino end'))).toEqual(['Confirm', 'Cancel']);
  expect(labels(club.table())).toContain('Deal');
});

test('a claim names its winner, and does nothing once the leaver is back', async () => {
  const { club } = await dealt('rules:block');
  const { ana, ben } = club;
  await club.type(ana, '/domino leave');
  const question = await club.type(ben, '/domino end');
  expect(question.content).toContain('Ben wins. Ana loses.');
  await club.type(ana, '/domino join');
  await club.press(ben, question, 'Confirm');
  expect(now(club, question).content).toBe('Things have changed since I asked, so I did nothing.');
  expect(labels(club.table())).not.toContain('End match');
  expect(club.isOver()).toBe(false);
});

test('the last to leave is asked, and a late press does not make them the first', async () => {
  const { club } = await dealt('rules:block');
  const { ana, ben } = club;
  await club.type(ana, '/domino leave');
  const question = await club.type(ben, '/domino leave');
  expect(question.content).toContain('Leave now? That ends this match');
  await club.type(ana, '/domino join');
  await club.press(ben, question, 'Confirm');
  expect(club.table().content).not.toContain('A computer is playing');
});

test('a host who presses Decline on their own invitation keeps their seat', async () => {
  const { club } = await dealt('rules:block');
  const { ana, ben, mo } = club;
  await club.confirm(mo, '/domino end');
  await club.press(ana, club.table(), 'Rematch');
  const invitation = ben.notifications.at(-1)!;
  expect((await club.press(ana, invitation, 'Decline')).content).toContain('invitation is yours');
  await club.press(ben, invitation, 'Accept');
  expect(labels(club.table())).toContain('My hand');
});

test('Begin names those who have not checked in, and begins only when confirmed', async () => {
  const club = await openClub();
  const { ana, ben, cleo, mo } = club;
  const main = () => club.publicIn().findLast((one) => labels(one).includes('Organise'))!;
  await club.type(mo, '/domino tournament rules:block starts-in:30m');
  for (const user of [ana, ben, cleo]) await club.press(user, main(), 'Enter');
  await club.wait(25 * MINUTE_MS);
  await club.press(ana, main(), /Enter|Check in/);
  const question = await club.press(mo, main(), 'Begin');
  expect(question.content).toContain('Ben and Cleo have not checked in');
  expect(labels(main())).toContain('Begin');
  await club.press(ben, main(), /Enter|Check in/);
  await club.press(mo, question, 'Confirm');
  expect(now(club, question).content).toBe('The tournament has begun.');
  expect(labels(main())).not.toContain('Begin');
});

test('an entrant is removed only when the organiser confirms', async () => {
  const club = await openClub();
  const { ana, mo } = club;
  const main = await club.type(mo, '/domino tournament');
  await club.press(ana, main, 'Enter');
  const panel = await club.press(mo, main, 'Organise');
  await club.choose(mo, panel, /Ana/);
  expect(now(club, panel).content).toContain('Remove Ana from this tournament?');
  expect(now(club, main).content).toContain('Ana');
  await club.press(mo, panel, 'Confirm');
  expect(now(club, main).content).not.toContain('Ana');
});

test('forget-me lists all that it takes', async () => {
  const club = await openClub();
  const { content } = await club.type(club.ana, '/domino forget-me');
  const taken = 'ratings history solo rivals streak challenges line tournament role seat';
  for (const thing of taken.split(' ')) expect(content).toContain(thing);
});
