import { expect, test } from 'vitest';
import { parseHouseText } from '../../src/bot/options/house-text.ts';
import { editableRules } from '../../src/table/screens/house-editor.ts';
import { labels, openClub, tilesOn } from '../support/club.ts';

test('the host changes rules in the editor, and the lobby and the deal follow', async () => {
  const club = await openClub();
  const { ana, ben } = club;
  const editor = () => ana.sees(club.channel).findLast(({ ephemeral }) => ephemeral)!;
  const change = async (rule: string, value: string) => {
    await club.choose(ana, editor(), rule);
    await club.press(ana, editor(), value);
  };
  const lobby = await club.type(ana, '/domino start rules:block');
  await club.press(ben, lobby, 'Join');
  await club.press(ana, await club.settings(ana), 'House rules');
  const listed = editor().selects[0]!.options.map((one) => `${one.label}: ${one.description}`);
  expect(listed).toContain('How much a stuck player draws: No drawing');
  expect(listed.join()).not.toContain('Tiles that stay in the boneyard');

  await change('draws', 'Draw one');
  await change('reserve', '2 tiles held back');
  expect(club.table().content).toContain('__Draw one__ · __2 tiles held back__');
  await club.press(ana, editor(), 'Reset all');
  expect(club.table().content).toContain('No drawing');

  await change('set', 'Double-9');
  await change('hand', '12 tiles each');
  await change('hand', '10 tiles each');
  expect(club.table().content).toContain('__Double-9__ · __10 tiles each__');
  await club.press(ana, lobby, 'Deal');
  expect(tilesOn(club.hand(ben))).toHaveLength(10);

  const stale = ana
    .sees(club.channel)
    .findLast(({ content }) => content.includes('House rules: Block'))!;
  await club.choose(ana, stale, 'set');
  expect(ana.sees(club.channel).find(({ id }) => id === stale.id)!.content).toContain(
    'rules are fixed',
  );
});

test('a guest reads the list without controls, and a value that cannot be played is explained', async () => {
  const club = await openClub();
  const { ana, ben } = club;
  await club.type(ana, '/domino start rules:partnership pass-bonus:25');
  const settings = await club.settings(ben);
  await club.press(ben, settings, 'House rules');
  const list = club.standIn.current(settings)!;
  expect(list.content).toContain(`Only the host, <@${ana.id}>`);
  expect([labels(list), list.selects]).toEqual([['Back'], []]);

  const editor = () => ana.sees(club.channel).findLast(({ ephemeral }) => ephemeral)!;
  await club.press(ana, await club.settings(ana), 'House rules');
  await club.choose(ana, editor(), 'teams');
  await club.press(ana, editor(), 'No partners');
  expect(editor().content).toContain('`pass-bonus` is a rule for partners');
  expect(club.table().content).toContain('Team A');
});

test.each([
  ['mexican-train', 'set rounds hand doubleBlank chain minutes'],
  ['all-fives', 'set target rounds hand teams tieStakes redeal minutes entry'],
  [
    'classic',
    'set target rounds hand teams lead branching draws freeDraw reserve blockTie award redeal minutes',
  ],
  [
    'jamaican',
    'set target rounds hand teams lead nextLead branching blockWinner blockTie award capicua passBonus sixLove tieStakes chuchazo key redeal minutes openingPass',
  ],
] as const)('the editor of %s lists only what applies', (preset, rules) => {
  expect(editableRules({ preset, house: {} }, 2).join(' ')).toBe(rules);
});

test.each([
  [
    'rules:block free-draw:true reserve:2',
    'Left out: `free-draw:true` and `reserve:2`, since nobody draws',
    /by choice|held back/,
  ],
  ['rules:draw draws:0 reserve:1', 'Left out: `reserve:1`, since nobody draws', /held back/],
  [
    'rules:draw set:9 hand:all draws:3 reserve:2',
    'Left out: `draws:3` and `reserve:2`, since no tile is left to draw with 2 players',
    /up to three|held back/,
  ],
  [
    'rules:classic next-lead:rotate',
    'Left out: `next-lead:rotate`, since one round decides',
    /rotates/,
  ],
  ['rules:dutch hand:all', 'With 2 players the deal leaves no tile to draw', /up to three/],
  [
    'rules:jamaican capicua:25 pass-bonus:25',
    '`pass-bonus:25` reaches the target by itself',
    /Left out/,
  ],
])('%s opens a table, and the host is told', async (choices, told, unsaid) => {
  const club = await openClub();
  await club.type(club.ana, `/domino start ${choices}`);
  const settings = await club.settings(club.ana);
  await club.press(club.ana, settings, 'House rules');
  const { content } = club.standIn.current(settings)!;
  expect(content).toContain(told);
  // A lobby that has no room for the warning marks its count of house rules.
  expect([/⚠️.*/.exec(content)![0], '⚠️ House rules: 2']).toContain(
    /⚠️.*/.exec(club.table().content)![0],
  );
  expect(content + club.table().content).not.toMatch(unsaid);
});

test('a rule that is dead for two players comes back when a third leaves a boneyard', async () => {
  const club = await openClub();
  const lobby = await club.type(club.ana, '/domino start rules:block hand:all draws:1');
  expect(club.table().content).toContain('Left out: `draws:1`');
  for (const guest of [club.ben, club.cleo]) await club.press(guest, lobby, 'Join');
  expect(club.table().content).toContain('__Draw one__');
  await club.press(club.ana, lobby, 'Deal');
  const rules = await club.type(club.ana, '/domino rules');
  await club.press(club.ana, rules, 'Next');
  expect(club.standIn.current(rules)!.content).toContain('draw one tile');
});

test.each([
  'next-lead:as-first teams:true capicua:25',
  'Next Lead = As First, Teams, Capicúa 25',
  'nextLead: as_first; teams: yes; capicua: 25',
  '--next-lead=as-first --teams --capicua 25',
  'next-lead:as-first (Who leads later rounds) teams:on capicua:25',
])('house rules may be typed as %s', (text) => {
  expect(parseHouseText(text)).toEqual({
    ok: true,
    value: { nextLead: 'as-first', teams: true, capicua: 25 },
  });
});

test('`house` sets rules, suggests those that apply, and names a mistake', async () => {
  const club = await openClub();
  const { ana, channel } = club;
  const suggest = async (line: string) =>
    (await club.done(ana.autocomplete(channel, `/domino start ${line}`))).answer!.choices!.map(
      ({ value }) => value,
    );
  expect(await suggest('rules:block house:"set:9 next"')).toEqual([
    'set:9 next-lead:as-first',
    'set:9 next-lead:winner',
    'set:9 next-lead:rotate',
    'set:9 next-lead:out',
  ]);
  expect(await suggest('rules:block house:reserve')).toEqual([]);
  expect((await club.type(ana, '/domino start house:colour=red')).content).toContain(
    'no house rule “colour”',
  );
  expect((await club.type(ana, '/domino start house:set=7')).content).toContain(
    '`set` cannot be “7”',
  );
  await club.type(ana, '/domino start rules:block house:"set=9, draws=1"');
  expect(club.table().content).toMatch(/__Double-9__[\s\S]*__Draw one__/);
});

test('`double-blank` is taken where pips are charged, and refused elsewhere', async () => {
  const club = await openClub();
  const refusal = await club.type(club.ana, '/domino start rules:block house:double-blank:50');
  expect(refusal.content).toContain('Block has no `double-blank` option');
  await club.type(club.ana, '/domino start rules:mexican-train house:double-blank:50');
  expect(club.table().content).toContain('__Double blank costs 50__');
  await club.type(club.ana, '/domino start rules:chicken-foot house:double-blank:0');
  expect(club.table().content).toContain('__Double blank costs nothing__');
});

async function editorFor(choices: string) {
  const club = await openClub();
  const lobby = await club.type(club.ana, `/domino start ${choices}`);
  await club.press(club.ana, await club.settings(club.ana), 'House rules');
  const editor = () => club.ana.sees(club.channel).findLast(({ ephemeral }) => ephemeral)!;
  const change = async (rule: string, value: string) => {
    await club.choose(club.ana, editor(), rule);
    await club.press(club.ana, editor(), value);
  };
  return { club, lobby, editor, change };
}

test.each([
  ['block', 'hand', ['9 tiles each', '7 tiles each'], 7, 'To 100'],
  ['block', 'hand', ['9 tiles each', 'As usual for the table'], 5, 'To 100'],
  ['bergen', 'hand', ['6 tiles each'], 6, 'To 15'],
  ['muggins', 'target', ['To 200'], 5, 'To 200'],
])('in %s, the %s chosen by %o holds when more join', async (game, rule, presses, tiles, goal) => {
  const { club, lobby, change } = await editorFor(`rules:${game}`);
  for (const label of presses) await change(rule, label);
  for (const guest of [club.ben, club.cleo, club.dev]) await club.press(guest, lobby, 'Join');
  expect(club.table().content).toContain(goal);
  await club.press(club.ana, lobby, 'Deal');
  expect(tilesOn(club.hand(club.cleo))).toHaveLength(tiles);
});

test('the editor offers no hand that the set cannot deal', async () => {
  const { club, editor } = await editorFor('rules:partnership');
  await club.choose(club.ana, editor(), 'hand');
  expect(labels(editor()).filter((label) => /^\d/.test(label))).toEqual([
    '5 tiles each',
    '7 tiles each',
  ]);
});

test('Dominican without partners says what else must change, and one press changes it', async () => {
  const { club, editor, change } = await editorFor('rules:dominican');
  await change('teams', 'No partners');
  expect(editor().content).toContain('set `block-winner:side-total pass-bonus:0 opening-pass:0`');
  expect(editor().content).not.toContain('teams:true');
  await club.press(club.ana, editor(), 'Change that too');
  expect(club.table().content).toContain('__No partners__');
});

test('every change of game names the house rules that it dropped', async () => {
  const club = await openClub();
  const { ana, mo } = club;
  await club.type(ana, '/domino start rules:block set:9 draws:1 target:50');
  const told = await club.set(ana, 'all-fives');
  expect(told.ephemeral).toBe(true);
  expect(told.content).toContain('Dropped with the change of game: `target:50 draws:1`');
  expect(club.table().content).toContain('__Double-9__');
  expect((await club.type(ana, '/domino start rules:draw')).content).toContain('game: `set:9`');
  expect(await club.set(ana, 'block')).toBeUndefined();

  await club.type(mo, '/domino-admin rules set:12');
  expect((await club.type(mo, '/domino-admin rules rules:draw')).content).toContain('`set:12`');
});

test.each([
  ['clock clock:slow', 'rules rules:block house:minutes:10'],
  ['rules rules:all-fives target:0 house:minutes:10', 'clock clock:slow'],
])('after /domino-admin %s and %s, every way to play still works', async (first, second) => {
  const club = await openClub();
  const { ana, ben, cleo, dev, mo } = club;
  await club.type(mo, `/domino-admin ${first}`);
  expect((await club.type(mo, `/domino-admin ${second}`)).content).toMatch(/Left out.*minutes:10/);
  await club.type(mo, '/domino-admin thread thread:false');

  expect((await club.type(ana, '/domino rules')).content).toContain('The deal');
  expect(tilesOn(await club.type(dev, '/domino solo'))).toHaveLength(7);
  expect(labels(await club.type(ben, `/domino challenge player:<@${cleo.id}>`))).toContain(
    'Accept',
  );
  expect(labels(await club.type(ana, '/domino start'))).toContain('Deal');
  const other = club.standIn.addChannel({ name: 'other' });
  expect((await club.type(ana, '/domino start clock:fast', other)).content).toContain('10 min');
});
