import { expect, test } from 'vitest';
import { COMMANDS } from '../../../commands/index.ts';
import { openAnywhere } from './scene.ts';

const OPTIONS = { challenge: 'player:@Ben', play: 'tile:6-6' };

test.each(['dm', 'elsewhere'] as const)(
  'every command is answered in the %s, and none sends the player to a server’s settings',
  async (place) => {
    const scene = await openAnywhere();
    const { club, ana, ben } = scene;
    const where = scene[place];
    await club.deal('rules:block hand:2 target:0 rounds:1', [ana, ben], where);
    await club.playOut([ana, ben], where);

    const { subcommands } = COMMANDS[0]!;
    expect(subcommands.length).toBeGreaterThan(20);
    for (const { name } of subcommands) {
      const before = new Set(ana.sees(where));
      await club.type(ana, `/domino ${name} ${OPTIONS[name] ?? ''}`, where);
      const said = ana
        .sees(where)
        .flatMap((message) => (before.has(message) ? [] : message.content));
      expect(said, name).not.toEqual([]);
      expect(said.join('\n'), name).not.toMatch(/this server|domino-admin/);
    }
  },
);

test('a guest takes a lesson in a DM, starting from the table', async () => {
  const { club, ana, ben, dm } = await openAnywhere();
  const lobby = await club.type(ana, '/domino start', dm);
  const lesson = await club.press(
    ben,
    await club.press(ben, lobby, 'How to play'),
    'Learn to play',
  );
  await club.press(ben, lesson, '6|1');
  expect(club.standIn.current(lesson)).toMatchObject({
    ephemeral: true,
    content: expect.stringContaining('Step 2'),
    attachments: [expect.anything()],
  });
});
