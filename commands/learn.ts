import { startLearning } from '../src/discord/buttons/learn.ts';
import { subcommand } from '../src/discord/options/command.ts';

export const learn = subcommand({
  name: 'learn',
  describe: (words) => words.learn.command,
  run: startLearning,
});
