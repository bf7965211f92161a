import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { en } from '../../src/words/en/index.ts';
import { labels, openClub } from '../support/club.ts';

async function openPanel() {
  const club = await openClub();
  const { mo, standIn } = club;
  const panel = await club.type(mo, '/domino-admin show');
  const shown = () => standIn.current(panel)!;
  const pick = (option: string, menu?: string) => club.done(mo.select(panel, option, { menu }));
  const press = (label: string | RegExp) => club.press(mo, panel, label);
  return { club, mo, panel, shown, pick, press };
}

test.each([
  ['Clock', 'Fast', 'clock clock:fast'],
  ['Threads', 'Always', 'thread thread:True'],
  ['Threads', 'Never', 'thread thread:False'],
  ['Language', 'Deutsch', 'language language:de'],
  ['Daily post', 'In this channel', 'daily summary:True'],
  ['Seasons', 'Monthly', 'seasons monthly:True'],
])('%s: %s changes in place what /domino-admin %s does', async (setting, label, line) => {
  const { club, mo, shown, pick, press } = await openPanel();
  const before = shown().content;
  await pick(setting);
  const usual = shown().buttons.find(({ style }) => style === 1)!.label!;
  await press(label);
  expect(shown().buttons.filter(({ style }) => style === 1)).toMatchObject([{ label }]);
  await press('Back');
  const changed = shown().content;
  expect(changed).not.toBe(before);

  await pick(setting);
  await press(usual);
  await press('Back');
  expect(shown().content).toBe(before);
  expect(mo.sees(club.channel)).toHaveLength(1);

  await club.type(mo, `/domino-admin ${line}`);
  expect((await club.type(mo, '/domino-admin show')).content).toBe(changed);
});

test('the game and its house rules are chosen from menus, and a new table has them', async () => {
  const { club, shown, pick, press } = await openPanel();
  await pick('Game');
  await pick('block');
  await pick('set');
  await press(/9/);
  expect(shown().content).toMatch(/Block.*__Double-9/s);
  expect((await club.type(club.ana, '/domino start')).content).toMatch(/Block.*Double-9/s);
  await press('Reset all');
  expect(shown().content).toContain('`set:9`');
  expect(labels(shown())).toEqual(['Back']);
});

test('a rule’s page shows the game’s own value, also where that depends on the seats', async () => {
  const { club, mo, shown, pick, press } = await openPanel();
  await pick('Game');
  await club.type(mo, '/domino-admin rules rules:puerto-rican set:9');
  await pick('hand');
  const lit = shown().buttons.filter(({ style }) => style === 1);
  expect(lit).toMatchObject([{ label: '10 tiles each' }]);
  await press('Back');
  await pick('mexican-train');
  await pick('hand');
  expect(shown().content).toContain('**16 tiles each**');
});

test('channels are added to the list and taken off it', async () => {
  const { club, shown, pick, press } = await openPanel();
  const lounge = club.standIn.addChannel({ name: 'lounge' });
  await pick('Channels');
  await pick('lounge');
  await pick('games', en.admin.addChannel);
  await pick('games', en.admin.removeChannel);
  expect(shown().content).toContain(`Games can start in <#${lounge.id}>.`);
  await press('Any channel');
  expect(shown().content).toContain('Games can start in any channel.');
});

test('a role that is refused says why on the page, and changes nothing', async () => {
  const { shown, pick, press } = await openPanel();
  await pick('Champion’s role');
  await pick('@everyone');
  expect(shown().content).toMatch(/⚠️ .*\n-# Nothing was changed/);
  await press('Back');
  expect(shown().content).toContain('**Champion’s role:** Off');
});

test('every control of every page asks for the permission again', async () => {
  const { club, mo, panel, shown, pick, press } = await openPanel();
  const names = COMMANDS[1]!.subcommands.filter((sub) => sub.panel).map(({ name }) => name);
  expect(names).toHaveLength(9);
  const { permissions } = mo;
  const before = shown().content;
  async function expectAllRefused() {
    const { buttons, selects } = shown();
    const uses = [
      ...buttons.map((one) => () => mo.press(panel, one.custom_id!)),
      ...selects.map((one) => () => mo.select(panel, /./, { menu: one.custom_id })),
    ];
    mo.permissions = club.ana.permissions;
    for (const use of uses) {
      await club.wait(1000);
      expect((await club.done(use())).replies).toMatchObject([
        { content: en.refusals.needsManager },
      ]);
    }
    mo.permissions = permissions;
  }
  await expectAllRefused();
  for (const name of names) {
    await pick(name);
    await expectAllRefused();
    await press('Back');
  }
  expect(shown().content).toBe(before);
});
