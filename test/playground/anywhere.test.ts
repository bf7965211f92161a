import { expect, test } from 'vitest';
import { viewFrom } from '../../src/playground/index.ts';
import { scene, times } from './scene.ts';

const ANYWHERE = { contexts: [0, 1, 2], integration_types: [0, 1] };
const COMMANDS = [
  { name: 'wave', description: 'Wave', ...ANYWHERE },
  { name: 'ban', description: 'Ban', contexts: [0] },
  { name: 'Wave at', type: 2, ...ANYWHERE },
];
const row = (control: object) => ({ components: [{ type: 1, components: [control] }] });
const BUTTON = row({ type: 2, style: 1, label: 'Hi', custom_id: 'hi' });

function anywhere() {
  const made = scene({ userInstalls: true });
  const { standIn, ana, ben } = made;
  made.register(COMMANDS);
  ana.install();
  const dm = standIn.addDm([ana, ben]);
  const elsewhere = standIn.addChannel({ guild: standIn.addGuild({ installed: 'nothing' }) });
  return { ...made, dm, elsewhere };
}

test('until user installs are enabled, nobody can install and no command may ask for them', () => {
  const { ana, register } = scene();
  expect(() => ana.install()).toThrow('cannot be added');
  expect(register(COMMANDS).outcome).toBe(50035);
});

test('a user command takes no description, and private channels need a user install', () => {
  const { register } = anywhere();
  expect(register([{ name: 'Wave at', type: 2, description: 'No' }]).outcome).toBe(50035);
  expect(register([{ name: 'wave', description: 'Wave', contexts: [2] }]).outcome).toBe(50035);
});

test('in a DM only the installer has commands, anyone in it can press, and no channel route works', () => {
  const { standIn, ana, ben, dm, answer, post, last } = anywhere();
  expect(() => ben.command(dm, '/wave')).toThrow('Ben has not added the app');
  expect(() => ana.command(dm, '/ban')).toThrow('no command');
  answer(ana.command(dm, '/wave'), 4, BUTTON);
  const { payload } = ben.press(last(dm), 'Hi');
  expect(payload).toMatchObject({ context: 2, user: { id: ben.id } });
  expect(payload).toHaveProperty('authorizing_integration_owners', { 1: ana.id });
  expect(payload).not.toHaveProperty('guild_id');
  expect(post({ content: 'Hello' }, dm).outcome).toBe(50001);
  expect(standIn.addUser({ name: 'Cleo' }).sees(dm)).toEqual([]);
});

test('a user install has five follow-ups an interaction, and a server’s install has more', () => {
  const { ana, channel, elsewhere, answer, call, hook } = anywhere();
  const sixth = [elsewhere, channel].map((where) => {
    const wave = ana.command(where, '/wave');
    answer(wave, 4, BUTTON);
    return times(6, () => call('POST', hook(wave), { content: 'More' }).outcome).slice(4);
  });
  expect(sixth).toEqual([
    [200, 40094],
    [200, 200],
  ]);
});

test('without Use External Apps a reply is private, unless the server has the app', () => {
  const { standIn, ana, channel, elsewhere, answer, last } = anywhere();
  standIn.denyUser(ana, 'UseExternalApps');
  for (const where of [elsewhere, channel]) answer(ana.command(where, '/wave'), 4, BUTTON);
  expect([last(elsewhere).ephemeral, last(channel).ephemeral]).toEqual([true, false]);
});

test('a user command delivers its target, who must be there', () => {
  const { standIn, ana, channel, dm } = anywhere();
  const robot = standIn.addUser({ name: 'Robot', bot: true });
  expect(ana.userCommand(channel, 'Wave at', robot).payload).toMatchObject({
    data: { type: 2, target_id: robot.id, resolved: { users: { [robot.id]: { bot: true } } } },
  });
  expect(() => ana.userCommand(dm, 'Wave at', robot)).toThrow('not here');
});

test('a pick shows until its message is edited, and picking it again sends nothing', () => {
  const { standIn, ana, ben, channel, answer, post, last } = anywhere();
  const options = ['a', 'b'].map((value) => ({ label: value, value }));
  post(row({ type: 3, custom_id: 'letter', options }));
  const menu = last();
  answer(ana.select(menu, 'a'), 4, { content: 'No.' });
  expect([ana, ben].map((user) => user.picksIn(menu, 'letter'))).toEqual([['a'], undefined]);
  expect(() => ana.select(menu, 'a')).toThrow('already shows');
  answer(ana.select(menu, 'b'), 6);
  const { messages } = viewFrom(standIn, { user: ana, channel }, true);
  expect(messages[0]!.rows[0]![0]).toMatchObject({
    options: [{ selected: false }, { selected: true }],
  });
  answer(ana.select(menu, 'a'), 7, {});
  expect(ana.picksIn(menu, 'letter')).toBeUndefined();
});

test('a menu of people sends its old ones again, until its id changes', () => {
  const { ana, ben, answer, post, last } = anywhere();
  const people = (id: string) => row({ type: 5, custom_id: id, max_values: 2 });
  post(people('who'));
  answer(ana.select(last(), 'Ben'), 7, people('who'));
  const second = ana.select(last(), 'Ana');
  expect(second.action.data).toMatchObject({ values: [ben.id, ana.id] });
  answer(second, 7, people('who-else'));
  expect(ana.select(last(), 'Ana').action.data).toMatchObject({ values: [ana.id] });
});

test('a user select offers those in the channel, within its limits', () => {
  const { standIn, ana, ben, dm, answer, post, last } = anywhere();
  standIn.addUser({ name: 'Cleo' });
  answer(ana.command(dm, '/wave'), 4, row({ type: 5, custom_id: 'who' }));
  expect(ana.select(last(dm), 'Ben').payload).toMatchObject({
    data: { component_type: 5, values: [ben.id], resolved: { users: { [ben.id]: {} } } },
  });
  expect(() => ana.select(last(dm), 'Cleo')).toThrow('No menu offers');
  expect(() => ana.select(last(dm), ['Ana', 'Ben'])).toThrow('takes 1 to 1');
  const default_values = [ana, ben].map(({ id }) => ({ id, type: 'user' }));
  expect(post(row({ type: 5, custom_id: 'who', default_values })).outcome).toBe(50035);
});
