import { flag, subcommand } from '../../src/bot/index.ts';
import { dailyFeature, setSummary } from '../../src/features/daily/index.ts';

export const dailySummary = subcommand({
  name: 'daily',
  describe: (words) => words.daily.summary.command,
  needsBot: true,
  options: { summary: flag((words) => words.daily.summary.option) },
  run: (context, { summary }) => setSummary(context.within(dailyFeature), summary),
});
