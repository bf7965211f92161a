import { describe, expect, test } from 'vitest';
import { button, row } from './sample-bot.ts';
import { file, scene, times } from './scene.ts';

const V2 = 32768;
const buttons = (count: number, prefix = 'b') => times(count, (n) => button(`${prefix}${n}`));
const rows = (count: number) => times(count, (n) => row(...buttons(5, `r${n}`)));
const one = (more: object) => ({ components: [row(button('Go', more))] });
const text = (length: number) => ({ type: 10, content: 'x'.repeat(length) });
const menu = (count: number, more = {}) => ({
  type: 3,
  custom_id: 'menu',
  options: times(count, (n) => ({ label: `${n}`, value: `${n}` })),
  ...more,
});
const embeds = (last: number) => [
  { description: 'x'.repeat(4096) },
  { description: 'x'.repeat(last) },
];

describe('a message', () => {
  test.each<[string, object, object]>([
    ['content', { content: '🁣'.repeat(2000) }, { content: 'x'.repeat(2001) }],
    ['rows', { components: rows(5) }, { components: rows(6) }],
    ['buttons in a row', { components: rows(1) }, { components: [row(...buttons(6))] }],
    ['an empty row', one({}), { components: [row()] }],
    ['a label', one({ label: 'x'.repeat(80) }), one({ label: 'x'.repeat(81) })],
    ['no label', one({ label: undefined, emoji: { name: '🎲' } }), one({ label: undefined })],
    ['a custom id', one({ custom_id: 'x'.repeat(100) }), one({ custom_id: 'x'.repeat(101) })],
    [
      'a link',
      one({ style: 5, url: 'https://example.com', custom_id: undefined }),
      one({ style: 5 }),
    ],
    ['an emoji', one({ emoji: { name: '↩️' } }), one({ emoji: { name: ':dice:' } })],
    [
      'twin custom ids',
      { components: [row(button('A'), button('B'))] },
      { components: [row(button('A')), row(button('A', { disabled: true }))] },
    ],
    ['select options', { components: [row(menu(25))] }, { components: [row(menu(26))] }],
    [
      'a select with company',
      { components: [row(menu(1))] },
      { components: [row(menu(1), button('A'))] },
    ],
    [
      'max_values',
      { components: [row(menu(2, { max_values: 2 }))] },
      { components: [row(menu(2, { max_values: 3 }))] },
    ],
    ['embed text', { embeds: embeds(1904) }, { embeds: embeds(1905) }],
    ['unknown keys', { content: 'x' }, { content: 'x', ephemeral: true }],
    ['flags', { content: 'x', flags: 4096 }, { content: 'x', flags: 64 }],
    ['a nonce', { content: 'x', nonce: 'n'.repeat(25) }, { content: 'x', nonce: 'n'.repeat(26) }],
    [
      'allowed_mentions',
      { content: 'x', allowed_mentions: { parse: [], users: ['1'] } },
      { content: 'x', allowed_mentions: { parse: ['users'], users: ['1'] } },
    ],
    ['the V2 flag', { flags: V2, components: [text(1)] }, { components: [text(1)] }],
    [
      'V2 content',
      { flags: V2, components: rows(1) },
      { flags: V2, components: rows(1), content: 'x' },
    ],
    ['V2 components', { flags: V2, components: rows(6) }, { flags: V2, components: rows(7) }],
    [
      'V2 text',
      { flags: V2, components: [text(2000), text(2000)] },
      { flags: V2, components: [text(2000), text(2001)] },
    ],
    [
      'attachment://',
      { embeds: [{ image: { url: 'attachment://a.png' } }] },
      { embeds: [{ image: { url: 'attachment://b.png' } }] },
    ],
    ['attachment ids', { attachments: [{ id: 0 }] }, { attachments: [{ id: '0' }, { id: '0' }] }],
    [
      'alt text',
      { attachments: [{ id: 0, description: 'x'.repeat(1024) }] },
      { attachments: [{ id: 0, description: 'x'.repeat(1025) }] },
    ],
  ])('is checked for %s', (_, good, bad) => {
    const { post, channel, ana } = scene();
    expect(post(good, channel, [file('a.png')]).outcome).toBe(200);
    expect(post(bad, channel, [file('a.png')]).outcome).toBe(50035);
    expect(ana.sees(channel)).toHaveLength(1);
  });

  test('cannot be empty, or hold too much', () => {
    const { post, channel } = scene();
    expect(post({ content: ' ' }).outcome).toBe(50006);
    expect(post({}, channel, [file('big.png', 10 * 2 ** 20 + 1)]).outcome).toBe(40005);
    expect(
      post(
        {},
        channel,
        times(11, (n) => file(`${n}.png`)),
      ).outcome,
    ).toBe(30015);
  });

  test('keeps the attachments that an edit lists, or all if it lists none', () => {
    const { post, call, messages, channel, last } = scene();
    const { id } = post({ content: 'x' }, channel, [file('a.png')]).json;
    const edit = (body: object, ...names: string[]) => {
      call('PATCH', `${messages}/${id}`, body, { files: names.map((name) => file(name)) });
      return last().attachments.map(({ filename }) => filename);
    };
    expect(edit({}, 'b.png')).toEqual(['a.png', 'b.png']);
    const kept = { id: last().attachments[1]!.id };
    expect(edit({ attachments: [kept, { id: 0 }] }, 'c.png')).toEqual(['b.png', 'c.png']);
    expect(edit({ attachments: [] })).toEqual([]);
  });

  test('pings whom allowed_mentions lets it, and only when new', () => {
    const { post, call, messages, answer, channel, ana, ben, last } = scene();
    const content = `<@${ana.id}> \\<@${ben.id}> @everyone`;
    const pinged = (body: object) => post({ content, ...body }) && last().notified;
    expect(pinged({ allowed_mentions: { users: [ana.id] } })).toEqual([ana.id]);
    expect(pinged({ flags: 4096 })).toEqual([]);
    expect(pinged({ allowed_mentions: { parse: [] } })).toEqual([]);
    call('PATCH', `${messages}/${last().id}`, { content });
    expect(last().mentions).toContain(ben.id);
    answer(ana.command(channel, '/cafe menu'), 4, { content, flags: 64 });
    expect([ana.notifications.length, ben.notifications.length]).toEqual([2, 0]);
    expect(pinged({})).toEqual([ana.id, ben.id, 'everyone']);
  });
});

describe('a command definition', () => {
  const option = (name: string, more = {}) => ({ type: 3, name, description: 'x', ...more });
  const choices = (count: number, name = 'x') => times(count, (n) => ({ name, value: `${n}` }));
  const wordy = (nl: string) => ({
    options: times(4, (n) =>
      option(`o${n}`, { choices: choices(25).map((c) => ({ ...c, name_localizations: { nl } })) }),
    ),
  });

  test.each<[string, object, object]>([
    ['capitals', { name: 'café' }, { name: 'Cafe' }],
    ['spaces', { name: 'a-b' }, { name: 'a b' }],
    ['its description', { description: 'x'.repeat(100) }, { description: 'x'.repeat(101) }],
    ['locales', { name_localizations: { 'es-ES': 'x' } }, { name_localizations: { es: 'x' } }],
    [
      'its options',
      { options: times(25, (n) => option(`o${n}`)) },
      { options: times(26, (n) => option(`o${n}`)) },
    ],
    [
      'required first',
      { options: [option('a', { required: true }), option('b')] },
      { options: [option('b'), option('a', { required: true })] },
    ],
    [
      'clashing names',
      { options: [option('a'), option('b', { name_localizations: { de: 'b' } })] },
      { options: [option('a'), option('b', { name_localizations: { de: 'a' } })] },
    ],
    [
      'choices with autocomplete',
      { options: [option('a', { choices: choices(25) })] },
      { options: [option('a', { choices: choices(1), autocomplete: true })] },
    ],
    [
      'nesting',
      { options: [option('a', { type: 2, options: [option('b', { type: 1 })] })] },
      { options: [option('a', { type: 1, options: [option('b', { type: 1 })] })] },
    ],
    ['8000 characters in its longest translation', wordy('x'.repeat(78)), wordy('x'.repeat(79))],
  ])('is checked for %s', (_, good, bad) => {
    const { register } = scene();
    expect(register([{ name: 'x', description: 'x', ...good }]).outcome).toBe(200);
    expect(register([{ name: 'x', description: 'x', ...bad }]).outcome).toBe(50035);
  });

  test('comes back with defaults, a lasting id, and translations on request', () => {
    const { standIn, register, call } = scene();
    const path = `/applications/${standIn.applicationId}/commands`;
    const get = (query = {}) => (call('GET', path, undefined, { query }).body as never[])[0]!;
    const command = { name: 'x', description: 'x', name_localizations: { nl: 'y' } };
    register([{ ...command, options: [option('a', { required: false })] }]);
    const { id, version, options } = get();
    expect(options).toEqual([option('a')]);
    expect(get()).not.toHaveProperty('name_localizations');
    expect(get({ with_localizations: 'true' })).toMatchObject({ ...command, type: 1, nsfw: false });
    register([command]);
    expect(get()).toMatchObject({ id });
    expect(get()).not.toMatchObject({ version });
  });
});
