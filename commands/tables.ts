import { subcommand } from '../src/bot/options/command.ts';
import { watchingFeature } from '../src/features/watching/index.ts';
import { liveTables } from '../src/features/watching/live-tables.ts';

export const tables = subcommand({
  name: 'tables',
  describe: (words) => words.watching.command,
  run: async (context) =>
    context.reply.ephemeral(await liveTables(context.within(watchingFeature), 1)),
});
