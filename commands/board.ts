import { actHere } from '../src/discord/answers.ts';
import { subcommand } from '../src/discord/command.ts';
import { ok } from '../src/engine/result.ts';

export const board = subcommand({
  name: 'board',
  describe: (words) => words.commands.board,
  run: (context) => actHere(context, ok, (errands) => errands.postTable()),
});
