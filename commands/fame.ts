import { subcommand } from '../src/bot/index.ts';
import { seasonsFeature, showHall } from '../src/features/seasons/index.ts';

export const fame = subcommand({
  name: 'fame',
  describe: (words) => words.seasons.commands.fame,
  more: { label: (words) => words.seasons.hall },
  run: (context) => showHall(context.within(seasonsFeature)),
});
