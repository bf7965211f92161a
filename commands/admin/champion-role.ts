import { role, subcommand } from '../../src/bot/index.ts';
import { seasonsFeature, setChampionRole } from '../../src/features/seasons/index.ts';

export const championRole = subcommand({
  name: 'champion-role',
  describe: (words) => words.championRole.command,
  options: { role: role((words) => words.championRole.option) },
  run: (context, { role: roleId = null }) =>
    setChampionRole(context.within(seasonsFeature), roleId),
});
