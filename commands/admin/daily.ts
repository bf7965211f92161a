import { choiceRows, flag, setting } from '../../src/bot/index.ts';
import { dailyFeature, setSummary, summaryState } from '../../src/features/daily/index.ts';

export const dailySummary = setting({
  name: 'daily',
  describe: (words) => words.daily.summary.command,
  label: (words) => words.daily.summary.label,
  needsBot: true,
  options: { summary: flag((words) => words.daily.summary.option) },
  async view(context, { set }) {
    const { words } = context;
    const { channelId, ...state } = await summaryState(context.within(dailyFeature));
    const rows = choiceRows([
      [words.daily.summary.here, set('summary', true), channelId === context.channelId],
      [words.editor.off, set('summary', false), !channelId],
    ]);
    return { ...state, rows };
  },
  save: (context, { summary }) => setSummary(context.within(dailyFeature), summary),
});
