import { isServer } from '../src/base/scope.ts';
import { helpMessage, subcommand } from '../src/bot/index.ts';
import { REMOVAL_DAYS } from '../src/records/model/index.ts';
import { sayLimit } from '../src/table/index.ts';

export const help = subcommand({
  name: 'help',
  describe: (words) => words.commands.help,
  async run(context) {
    const { reply, words, addedTo, scopeId } = context;
    await reply.ephemeral(helpMessage(words, addedTo));
    if (!isServer(scopeId))
      await sayLimit(
        context,
        words.anywhere.help(REMOVAL_DAYS),
        ...addedTo('chatHelp', words).buttons,
      );
  },
});
