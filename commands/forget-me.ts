import { subcommand } from '../src/bot/options/command.ts';
import { confirmMessage } from '../src/platform/discord/confirm.ts';
import { FORGET } from '../src/table/buttons.ts';

export const forgetMe = subcommand({
  name: 'forget-me',
  describe: (words) => words.commands.forgetMe,
  run: ({ reply, words }) =>
    reply.ephemeral(confirmMessage(words, words.notes.forgetAsk, FORGET.forget())),
});
