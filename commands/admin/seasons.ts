import { flag, required, subcommand } from '../../src/bot/index.ts';
import { seasonsFeature, setMonthly } from '../../src/features/seasons/index.ts';

export const seasons = subcommand({
  name: 'seasons',
  describe: (words) => words.seasons.commands.seasons,
  options: { monthly: required(flag((words) => words.seasons.commands.monthly)) },
  run: (context, { monthly }) => setMonthly(context.within(seasonsFeature), monthly),
});
