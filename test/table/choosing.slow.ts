import { expect, test } from 'vitest';
import { gamesCalled } from '../../src/bot/options/game-names.ts';
import { PRESET_NAMES } from '../../src/engine/presets/index.ts';
import { allGamesMessage, gameOptions } from '../../src/table/screens/games.ts';
import { LANGUAGES } from '../../src/words/languages.ts';
import { type Club, openClub } from '../support/club.ts';

test.each(PRESET_NAMES)(
  '%s is known by its value, and by every name in every language',
  (preset) => {
    const names = LANGUAGES.flatMap(({ presets, games }) => [
      presets[preset].name,
      ...games.aliases[preset].split(', '),
    ]);
    for (const name of [preset, ...names]) expect(gamesCalled(name), name).toEqual([preset]);
  },
);

test.each([
  ['ALL_FIVES', ['all-fives']],
  ['dominó cubano', ['cuban']],
  ['Dominican dominoes', ['dominican']],
  ['huhnerfuß', ['chicken-foot']],
  ['dominó pernambucano', ['brazilian']],
  ['pe de galinha', ['chicken-foot']],
  ['mexican', ['mexican-train']],
  ['🚂 Tren mexicano · Un tren por persona y otro común', ['mexican-train']],
  ['chess', []],
  ['???', []],
])('reads %s', (typed, games) => {
  expect(gamesCalled(typed)).toEqual(games);
});

test.each(LANGUAGES)('every game fits the menu and the list in $language', (words) => {
  const options = gameOptions(words);
  expect(options.map(({ value }) => value).sort()).toEqual(PRESET_NAMES.toSorted());
  expect(options.length).toBeLessThanOrEqual(25);
  expect(options.filter(({ description }) => description!.length > 100)).toEqual([]);
  expect(allGamesMessage(words).content.length).toBeLessThanOrEqual(2000);
});

const suggested = async (club: Club, typed: string) =>
  (
    await club.done(club.ana.autocomplete(club.channel, `/domino start rules:${typed}`))
  ).answer!.choices!.map(({ value }) => value);

test('suggestions go by any name, by region and by how a game plays', async () => {
  const club = await openClub();
  expect(await suggested(club, '')).toHaveLength(PRESET_NAMES.length);
  expect(await suggested(club, 'boricua')).toEqual(['puerto-rican']);
  expect(await suggested(club, 'wild')).toEqual(['matador']);
  expect(await suggested(club, 'britain')).toEqual([
    'all-fives',
    'bones',
    'muggins',
    'five-up',
    'fives-and-threes',
  ]);
});

test('a name that is unknown or unclear opens no table, and a nickname does', async () => {
  const club = await openClub();
  const start = async (name) => (await club.type(club.ana, `/domino start rules:${name}`)).content;
  expect(await start('chess')).toContain('no game called “chess”');
  expect(await start('five')).toMatch(/could be All Fives, .*Five-up/);
  expect(club.tablesIn()).toEqual([]);
  expect(await start('chickie')).toContain('Chicken Foot');
});

test('the server’s language suggests a game, and the default stays', async () => {
  const club = await openClub();
  await club.type(club.mo, '/domino-admin language language:es-ES');
  expect((await suggested(club, ''))[0]).toBe('partnership');
  const lobby = await club.type(club.ana, '/domino start');
  expect(lobby.content).toContain('Clásico');
  expect(lobby.content).toContain('Muchas mesas juegan «Por parejas»');
  await club.set(club.ana, 'partnership');
  expect(club.table().content).not.toContain('Muchas mesas');
});

test('a server in Portuguese is offered the Brazilian game first', async () => {
  const club = await openClub();
  await club.type(club.mo, '/domino-admin language language:pt-BR');
  expect((await suggested(club, ''))[0]).toBe('brazilian');
});

test('the rules lead to the list of games, and that to any game’s rules', async () => {
  const club = await openClub();
  const { ana } = club;
  const shown = () => ana.sees(club.channel).at(-1)!;
  await club.press(ana, await club.type(ana, '/domino rules'), 'All games');
  expect(shown().content).toContain('**Family games, USA**\n-# Mexican Train · Chicken Foot');
  await club.choose(ana, shown(), 'muggins');
  expect(shown().content).toMatch(/Muggins\n\*\*The deal/);
  while (shown().buttons.some(({ label, disabled }) => label === 'Next' && !disabled))
    await club.press(ana, shown(), 'Next');
  expect(shown().content).toMatch(/reach 200 .*\nWith 3 or 4 players: .*reach 150 /);
});
