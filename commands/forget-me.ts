import { subcommand } from '../src/bot/index.ts';
import { confirmMessage } from '../src/platform/discord/index.ts';
import { FORGET } from '../src/table/index.ts';

export const forgetMe = subcommand({
  name: 'forget-me',
  describe: (words) => words.commands.forgetMe,
  run: ({ reply, words }) =>
    reply.ephemeral(confirmMessage(words, words.notes.forgetAsk, FORGET.forget())),
});
