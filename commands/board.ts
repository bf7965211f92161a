import { ok } from '../src/base/result.ts';
import { subcommand } from '../src/bot/index.ts';
import { actHere } from '../src/table/index.ts';

export const board = subcommand({
  name: 'board',
  describe: (words) => words.commands.board,
  run: (context) => actHere(context, ok, (replies) => replies.postTable()),
});
