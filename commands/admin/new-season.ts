import { subcommand } from '../../src/bot/index.ts';
import { askToEndSeason, seasonsFeature } from '../../src/features/seasons/index.ts';

export const newSeason = subcommand({
  name: 'new-season',
  describe: (words) => words.commands.adminNewSeason,
  run: (context) => askToEndSeason(context.within(seasonsFeature)),
});
