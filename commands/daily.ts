import { openDaily } from '../src/discord/daily/play.ts';
import { subcommand } from '../src/discord/options/command.ts';

export const daily = subcommand({
  name: 'daily',
  describe: (words) => words.daily.command,
  run: openDaily,
});
