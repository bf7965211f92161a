import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { definitionsOf, type UserCommand } from '../../src/bot/options/command.ts';
import { fetchApplication } from '../../src/platform/discord/gateway/application.ts';
import { userMenu } from '../../src/platform/discord/user-menu.ts';
import { openClub } from '../support/club.ts';

const inspect: UserCommand = {
  name: 'Inspect',
  run: ({ reply, hasBot }, { person, isBot }) =>
    reply.ephemeral({
      content: `${person.name} ${isBot} ${hasBot}`,
      rows: [userMenu('cancel', { placeholder: 'Who', most: 3, picked: [person.id] })],
    }),
};

test('a user command is registered once, and its handler is told whether the target is a bot', async () => {
  const commands = [{ ...COMMANDS[0]!, userCommands: [inspect] }];
  const club = await openClub({ bot: { commands } });
  const { ana, ben, standIn } = club;
  const application = await fetchApplication(standIn.token, club.server.apiUrl);
  const definitions = definitionsOf(commands, application.hasUserInstalls);
  await application.register(definitions);
  expect(await application.commandsAreCurrent(definitions)).toBe(true);

  const robot = standIn.addUser({ name: 'Robot', bot: true });
  expect((await club.userCommand(ana, 'Inspect', robot)).content).toBe('robot true true');
  const menu = await club.userCommand(ana, 'Inspect', ben);
  expect(menu.content).toBe('Ben false true');
  await club.choose(ana, menu, ['Ben', 'Cleo']);
  expect(standIn.current(menu)?.selects).toEqual([]);
});
