import { subcommand } from '../../src/bot/options/command.ts';
import { SEASONS } from '../../src/features/seasons/buttons.ts';
import { confirmMessage } from '../../src/platform/discord/confirm.ts';

export const newSeason = subcommand({
  name: 'new-season',
  describe: (words) => words.commands.adminNewSeason,

  run: async ({ records, reply, words, scopeId }) =>
    reply.ephemeral(
      confirmMessage(
        words,
        words.admin.seasonAsk,
        SEASONS.season({ from: await records.season(scopeId) }),
      ),
    ),
});
