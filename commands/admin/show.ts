import { subcommand } from '../../src/bot/options/command.ts';
import { roleText, scheduleText } from '../../src/features/seasons/screens/settings.ts';
import { lines } from '../../src/platform/discord/text.ts';
import { settingsText } from '../../src/table/screens/settings.ts';

export const show = subcommand({
  name: 'show',
  describe: (words) => words.commands.adminShow,
  async run(context) {
    const { records, reply, words, scopeId } = context;
    const [settings, schedule, role] = await Promise.all([
      context.settings.load(scopeId),
      records.monthly.schedule(scopeId),
      records.championRoles.of(scopeId),
    ]);
    return reply.ephemeral(
      lines(settingsText(context, settings), scheduleText(words, schedule), roleText(words, role)),
    );
  },
});
