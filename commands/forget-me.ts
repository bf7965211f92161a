import { subcommand } from '../src/discord/command.ts';
import { makeId } from '../src/discord/custom-id.ts';
import { confirmMessage } from '../src/discord/views/confirm.ts';

export const forgetMe = subcommand({
  name: 'forget-me',
  describe: (words) => words.commands.forgetMe,
  run: ({ reply, words }) =>
    reply.tell(confirmMessage(words, words.notes.forgetAsk, makeId('forget'))),
});
