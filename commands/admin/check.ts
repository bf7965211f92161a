import { subcommand } from '../../src/bot/index.ts';
import { openingMessage } from '../../src/features/check/index.ts';

export const check = subcommand({
  name: 'check',
  describe: (words) => words.check.command,
  run: ({ reply, words }) => reply.ephemeral(openingMessage(words)),
});
