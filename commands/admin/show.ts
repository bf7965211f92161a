import { showSettings, subcommand } from '../../src/bot/index.ts';

export const show = subcommand({
  name: 'show',
  describe: (words) => words.commands.adminShow,
  run: showSettings,
});
