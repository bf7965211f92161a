import { flag, subcommand } from '../../src/bot/index.ts';
import { save } from './save.ts';

export const thread = subcommand({
  name: 'thread',
  describe: (words) => words.commands.adminThread,
  options: { thread: flag((words) => words.options.alwaysThread) },
  run: (context, values) => save(context, () => ({ thread: values.thread ?? null })),
});
