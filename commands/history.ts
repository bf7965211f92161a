import { subcommand } from '../src/discord/command.ts';
import { historyMessage } from '../src/discord/views/history.ts';

export const history = subcommand({
  name: 'history',
  describe: (words) => words.commands.history,
  run: async ({ records, reply, words, guildId, person }) =>
    reply.tell(historyMessage(words, person.id, await records.history(guildId, person.id, 1))),
});
