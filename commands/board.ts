import { ok } from '../src/base/result.ts';
import { subcommand } from '../src/bot/options/command.ts';
import { actHere } from '../src/table/play/actions.ts';

export const board = subcommand({
  name: 'board',
  describe: (words) => words.commands.board,
  run: (context) => actHere(context, ok, (replies) => replies.postTable()),
});
