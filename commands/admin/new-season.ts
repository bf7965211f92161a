import { subcommand } from '../../src/bot/options/command.ts';
import { confirmMessage } from '../../src/platform/discord/confirm.ts';
import { makeId } from '../../src/platform/discord/custom-id.ts';

export const newSeason = subcommand({
  name: 'new-season',
  describe: (words) => words.commands.adminNewSeason,
  // The button names the season that it ends, so pressing it twice ends one.
  run: async ({ records, reply, words, scopeId }) =>
    reply.ephemeral(
      confirmMessage(words, words.admin.seasonAsk, makeId('season', await records.season(scopeId))),
    ),
});
