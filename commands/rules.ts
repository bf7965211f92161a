import type { CommandContext } from '../src/bot/feature.ts';
import { presetOption, subcommand } from '../src/bot/index.ts';
import { rulesPage } from '../src/table/index.ts';

export const rules = subcommand({
  name: 'rules',
  describe: (words) => words.commands.rules,
  more: { label: (words) => words.home.rules },
  options: { rules: presetOption },
  run: async (context: CommandContext, { rules: preset }) =>
    context.reply.ephemeral(await rulesPage(context, preset)),
});
