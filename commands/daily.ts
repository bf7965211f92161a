import { subcommand } from '../src/bot/options/command.ts';
import { dailyFeature } from '../src/features/daily/index.ts';
import { openDaily } from '../src/features/daily/play.ts';

export const daily = subcommand({
  name: 'daily',
  describe: (words) => words.daily.command,
  run: (context) => openDaily(context.within(dailyFeature)),
});
