import { subcommand } from '../src/bot/index.ts';
import { dailyFeature, openDaily } from '../src/features/daily/index.ts';

export const daily = subcommand({
  name: 'daily',
  describe: (words) => words.daily.command,
  run: (context) => openDaily(context.within(dailyFeature)),
});
