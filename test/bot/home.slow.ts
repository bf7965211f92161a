import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { de } from '../../src/words/de/index.ts';
import { pt } from '../../src/words/pt/index.ts';
import { labels, openClub, tilesOn } from '../support/club.ts';

const FOR_ALL = [
  'Play',
  'Learn to play',
  'Solo',
  'Today’s puzzle',
  'Call me for games',
  'My games',
  'Leaderboard',
  'More',
];

test('two friends get from the home screen to their tiles without typing', async () => {
  const club = await openClub();
  const { ana, ben } = club;
  const home = await club.type(ana, '/domino help');
  expect(labels(home)).toEqual(FOR_ALL);
  await club.press(ana, home, 'Play');
  await club.press(
    ben,
    await club.press(ben, await club.type(ben, '/domino help'), 'Play'),
    'Join',
  );
  await club.press(ana, club.table(), 'Deal');
  const hand = await club.press(ana, await club.press(ana, home, 'My games'), 'My hand');
  expect(tilesOn(hand)).toHaveLength(7);
  expect(club.tablesIn()).toHaveLength(1);
  expect(labels(club.standIn.current(home)!)).toEqual(FOR_ALL);
});

test('a moderator posts it in the server’s language, and it answers each in theirs, in private', async () => {
  const club = await openClub();
  const { ana, mo, standIn } = club;
  await club.type(mo, '/domino-admin language language:de');
  const own = await club.type(mo, '/domino help');
  expect(labels(own)).toEqual([...FOR_ALL, 'Settings', 'Post for all']);
  expect((await club.press(mo, own, 'Post for all')).content).toContain('Pin it');
  const [posted] = club.publicIn();
  expect(labels(posted!)).toHaveLength(FOR_ALL.length);

  ana.locale = 'pt-BR';
  for (const label of labels(posted!).filter((one) => one !== de.home.play))
    expect((await club.press(ana, posted!, label)).ephemeral, label).toBe(true);
  const more = await club.press(ana, posted!, de.buttons.more);
  expect(more.content).toContain(pt.home.privacyTitle);
  expect((await club.press(ana, more, pt.seasons.hall)).content).toContain(pt.seasons.hall);
  expect(club.publicIn()).toEqual([posted]);
  expect(standIn.current(posted!)!.content).toContain(de.home.intro);

  mo.permissions = ana.permissions;
  expect((await club.press(mo, own, 'Post for all')).content).toContain('Only a moderator');
  expect(club.publicIn()).toHaveLength(1);
});

test('its pages name every command, and a person can be challenged from it', async () => {
  const club = await openClub();
  const { ana, standIn } = club;
  const home = await club.type(ana, '/domino help');
  await club.press(ana, home, 'More');
  await club.press(ana, home, 'Challenge');
  await club.choose(ana, home, 'Ben');
  expect(club.publicIn()[0]!.content).toContain('challenges you');
  await club.press(ana, home, 'Back');
  await club.press(ana, home, 'Commands');
  const pages = [standIn.current(home)!];
  while (pages.at(-1)!.buttons.some(({ label, disabled }) => label === 'Next' && !disabled)) {
    await club.press(ana, home, 'Next');
    pages.push(standIn.current(home)!);
  }
  expect(pages.flatMap(({ content }) => content.match(/(?<=`\/domino )[\w-]+/g))).toEqual(
    COMMANDS[0]!.subcommands.map(({ name }) => name),
  );
});

test('the rules, and a moderator’s settings, open beside it', async () => {
  const club = await openClub();
  const { mo } = club;
  const home = await club.type(mo, '/domino help');
  expect((await club.press(mo, home, 'Settings')).content).toContain('**Clock:**');
  await club.press(mo, home, 'More');
  expect(labels(await club.press(mo, home, 'Rules'))).toContain('All games');
  expect(mo.sees(club.channel)).toHaveLength(3);
});

test('any solo game can be started from it', async () => {
  const club = await openClub();
  const { ana } = club;
  const hand = await club.press(ana, await club.type(ana, '/domino help'), 'Solo');
  const rivals = await club.more(ana, hand, 'Rivals');
  await club.choose(ana, rivals, 'All Fives');
  expect((await club.press(ana, rivals, 'Duo')).content).toContain('All Fives against Duo');
});

test('a guest without the app opens a table, plays alone and deletes their data from it', async () => {
  const club = await openClub({ userInstalls: true });
  const { ana, ben, standIn } = club;
  const dm = standIn.addDm([ana, ben]);
  await club.press(ana, await club.type(ana, '/domino help', dm), 'Post for all');
  const [posted] = club.publicIn(dm);
  await club.press(ben, posted!, 'Play');
  await club.press(ana, club.table(dm), 'Join');
  await club.press(ben, club.table(dm), 'Deal');
  expect(tilesOn(club.hand(ben, dm))).toHaveLength(7);
  expect(tilesOn(await club.press(ben, posted!, 'Solo'))).not.toEqual([]);

  const more = await club.press(ben, posted!, 'More');
  expect(labels(more)).not.toContain('New tournament');
  await club.press(ben, more, 'Privacy');
  const question = await club.press(ben, more, 'Forget me');
  await club.press(ben, question, 'Confirm');
  expect(standIn.current(question)!.content).toBe('Your data in this chat has been deleted.');
});

test('one that is pinned in a read-only channel opens no table there', async () => {
  const club = await openClub();
  const { mo, standIn } = club;
  await club.press(mo, await club.type(mo, '/domino help'), 'Post for all');
  const reader = standIn.addUser({ name: 'Rea' });
  reader.permissions &= ~PermissionFlagsBits.SendMessages;
  const refusal = await club.press(reader, club.publicIn()[0]!, 'Play');
  expect(refusal.content).toContain('You may not write in this channel');
  expect([labels(refusal), club.tablesIn()]).toEqual([['Solo'], []]);
});
