import { subcommand } from '../src/bot/index.ts';
import { historyMessage } from '../src/records/index.ts';

export const history = subcommand({
  name: 'history',
  describe: (words) => words.commands.history,
  more: { label: (words) => words.home.history },
  async run({ records, addedTo, reply, words, scopeId, person }) {
    const page = await records.history(scopeId, person.id, 1);
    const message = historyMessage(words, addedTo, person.id, page);
    return page.total > 0 ? reply.ephemeral(message) : reply.refuse(message.content);
  },
});
