import { expect, test } from 'vitest';
import { de } from '../../src/words/de/index.ts';
import { en } from '../../src/words/en/index.ts';
import { nl } from '../../src/words/nl/index.ts';
import { pt } from '../../src/words/pt/index.ts';
import { labels, openClub } from '../support/club.ts';

const SERVERS = [
  ['a server that has not chosen', undefined, undefined, pt],
  ['a Dutch Community', 'nl', undefined, nl],
  ['an English Community', 'en-US', undefined, en],
  ['a server that has set German', undefined, 'de', de],
  ['a Dutch Community that has set German', 'nl', 'de', de],
] as const;

test.each(SERVERS)('what a Brazilian opens in %s', async (_, locale, set, words) => {
  const club = await openClub();
  const { ana, mo, standIn } = club;
  const guild = standIn.addGuild({ locale });
  const opened = (line: string) => club.type(ana, line, standIn.addChannel({ guild }));
  ana.locale = 'pt-BR';
  const office = standIn.addChannel({ guild });
  if (set) await club.type(mo, `/domino-admin language language:${set}`, office);

  expect(labels(await opened('/domino start'))).toContain(words.buttons.join);
  expect(labels(await opened('/domino challenge player:Ben'))).toContain(words.buttons.accept);
  expect(labels(await opened('/domino tournament'))).toContain(words.buttons.begin);
  expect((await opened('/domino fame')).content).toContain(words.seasons.empty.seasons);
  expect((await club.type(mo, '/domino-admin show', office)).content).toContain(
    `**Language:** ${locale || set ? words.language : 'Automatic'}`,
  );
});

test('a table keeps its opener’s language whoever presses it', async () => {
  const club = await openClub();
  club.ana.locale = 'pt-BR';
  club.ben.locale = 'de';
  await club.type(club.ana, '/domino start');
  await club.press(club.ben, club.table(), pt.buttons.join);
  await club.press(club.ana, club.table(), pt.buttons.deal);
  expect(labels(club.table())).toContain(pt.buttons.myHand);
});

test('a private reply names public buttons as they are labelled, and its own as they are', async () => {
  const club = await openClub();
  const { ana, ben, cleo, standIn } = club;
  ana.locale = 'de';
  for (const user of [ben, cleo]) user.locale = 'pt-BR';
  await club.press(ben, await club.type(ana, '/domino start'), de.buttons.join);
  expect((await club.type(ben, '/domino draw')).content).toBe(
    pt.refusals.plain['not-dealt'].replace(`**${pt.buttons.deal}**`, `**${de.buttons.deal}**`),
  );
  await club.press(ana, club.table(), de.buttons.deal);
  await club.type(ben, '/domino leave');
  expect(club.hand(ben).content).toContain(`**${pt.buttons.join}**`);
  expect((await club.type(cleo, '/domino next')).content).toContain(`**${de.buttons.ready}**`);

  const elsewhere = standIn.addChannel({ guild: club.channel.guild });
  await club.type(ana, '/domino challenge player:Cleo', elsewhere);
  expect((await club.type(cleo, '/domino challenge player:Ana', elsewhere)).content).toContain(
    `**${de.buttons.accept}**`,
  );
  const signUp = await club.type(ana, '/domino tournament', elsewhere);
  expect((await club.press(ben, signUp, de.buttons.howItWorks)).content).toContain(
    `**${de.buttons.ready}**`,
  );
});
