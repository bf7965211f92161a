import { subcommand } from '../src/bot/index.ts';
import { historyMessage } from '../src/records/index.ts';

export const history = subcommand({
  name: 'history',
  describe: (words) => words.commands.history,
  more: { label: (words) => words.home.history },
  run: async ({ records, addedTo, reply, words, scopeId, person }) =>
    reply.ephemeral(
      historyMessage(words, addedTo, person.id, await records.history(scopeId, person.id, 1)),
    ),
});
