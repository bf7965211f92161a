import { choiceRows, flag, required, setting } from '../../src/bot/index.ts';
import { scheduleState, seasonsFeature, setMonthly } from '../../src/features/seasons/index.ts';

export const seasons = setting({
  name: 'seasons',
  describe: (words) => words.seasons.commands.seasons,
  label: (words) => words.seasons.pages.seasons,
  options: { monthly: required(flag((words) => words.seasons.commands.monthly)) },
  async view(context, { set }) {
    const { ends } = context.words.seasons;
    const { isMonthly, ...state } = await scheduleState(context.within(seasonsFeature));
    const rows = choiceRows([
      [ends.monthly, set('monthly', true), isMonthly],
      [ends.manual, set('monthly', false), !isMonthly],
    ]);
    return { ...state, rows };
  },
  save: (context, { monthly }) => setMonthly(context.within(seasonsFeature), monthly),
});
