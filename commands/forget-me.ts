import { subcommand } from '../src/bot/options/command.ts';
import { confirmMessage } from '../src/platform/discord/confirm.ts';
import { makeId } from '../src/platform/discord/custom-id.ts';

export const forgetMe = subcommand({
  name: 'forget-me',
  describe: (words) => words.commands.forgetMe,
  run: ({ reply, words }) =>
    reply.ephemeral(confirmMessage(words, words.notes.forgetAsk, makeId('forget'))),
});
