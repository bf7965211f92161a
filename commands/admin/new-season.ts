import { subcommand } from '../../src/discord/command.ts';
import { makeId } from '../../src/discord/custom-id.ts';
import { confirmMessage } from '../../src/discord/views/confirm.ts';

export const newSeason = subcommand({
  name: 'new-season',
  describe: (words) => words.commands.adminNewSeason,
  // The button names the season that it ends, so pressing it twice ends one.
  run: async ({ records, reply, words, guildId }) =>
    reply.tell(
      confirmMessage(words, words.admin.seasonAsk, makeId('season', await records.season(guildId))),
    ),
});
