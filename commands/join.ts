import { actHere } from '../src/discord/answers.ts';
import { subcommand } from '../src/discord/command.ts';
import { join as joinTable } from '../src/tables/presence.ts';

export const join = subcommand({
  name: 'join',
  describe: (words) => words.commands.join,
  run: (context) => actHere(context, joinTable(context.person), (errands) => errands.postHand()),
});
