import { integer, subcommand } from '../src/bot/index.ts';
import { dailyFeature, openDaily } from '../src/features/daily/index.ts';

export const daily = subcommand({
  name: 'daily',
  describe: (words) => words.daily.command,
  options: { number: integer((words) => words.daily.option, [1, 99_999]) },
  run: (context, { number }) => openDaily(context.within(dailyFeature), number),
});
