import { subcommand } from '../src/bot/options/command.ts';
import { startLearning } from '../src/features/learn/handlers.ts';

export const learn = subcommand({
  name: 'learn',
  describe: (words) => words.learn.command,
  run: startLearning,
});
