import type { BotContext } from '../../src/bot/feature.ts';
import { subcommand } from '../../src/bot/index.ts';
import { lines } from '../../src/platform/discord/text.ts';
import { settingsText } from '../../src/table/screens/index.ts';

export const show = subcommand({
  name: 'show',
  describe: (words) => words.commands.adminShow,
  async run(context: BotContext) {
    const { features, reply, words, scopeId } = context;
    const [settings, added] = await Promise.all([
      context.settings.load(scopeId),
      features.gather((feature, services) => feature.settingsLines?.(services, words, scopeId)),
    ]);
    return reply.ephemeral(lines(settingsText(context, settings), ...added));
  },
});
