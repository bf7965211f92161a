import { subcommand } from '../src/bot/index.ts';
import { liveTables, watchingFeature } from '../src/features/watching/index.ts';

export const tables = subcommand({
  name: 'tables',
  describe: (words) => words.watching.command,
  more: { label: (words) => words.watching.title, isOffered: ({ hasBot }) => hasBot },
  run: async (context) =>
    context.reply.ephemeral(await liveTables(context.within(watchingFeature), 1)),
});
