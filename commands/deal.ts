import { actHere } from '../src/discord/answers.ts';
import { subcommand, text } from '../src/discord/command.ts';
import { deal as dealTable } from '../src/tables/lobby.ts';

const LONGEST_CUT = 32;

export const deal = subcommand({
  name: 'deal',
  describe: (words) => words.commands.deal,
  options: { cut: text((words) => words.options.cut, LONGEST_CUT) },
  run: (context, { cut }) =>
    actHere(context, dealTable(context.person.id, cut?.trim()), (errands) => errands.postHand()),
});
