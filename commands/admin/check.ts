import { subcommand } from '../../src/bot/options/command.ts';
import { progressMessage } from '../../src/features/check/messages.ts';

export const check = subcommand({
  name: 'check',
  describe: (words) => words.check.command,
  run: ({ reply, words }) => reply.ephemeral(progressMessage(words, { step: 0, findings: {} })),
});
