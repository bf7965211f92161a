import { showHome, subcommand } from '../src/bot/index.ts';

export const help = subcommand({
  name: 'help',
  describe: (words) => words.commands.help,
  run: showHome,
});
