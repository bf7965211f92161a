import { subcommand } from '../../src/discord/command.ts';
import { settingsText } from '../../src/discord/views/settings.ts';

export const show = subcommand({
  name: 'show',
  describe: (words) => words.commands.adminShow,
  run: async (context) =>
    context.reply.tell(settingsText(context, await context.store.settings(context.guildId))),
});
