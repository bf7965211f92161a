import { subcommand, text } from '../src/bot/index.ts';
import { actHere } from '../src/table/index.ts';
import { askForNextRound, deal as dealTable, type Transition } from '../src/table/model/index.ts';

const LONGEST_CUT = 32;

/** Between rounds this is the typed twin of `Next round`. */
const dealOrAsk =
  (userId: string, cut?: string): Transition =>
  (table, now) => {
    const round = table.match?.round;
    return (round?.result ? askForNextRound(userId, round.number) : dealTable(userId, cut))(
      table,
      now,
    );
  };

export const deal = subcommand({
  name: 'deal',
  describe: (words) => words.commands.deal,
  isPlay: true,
  options: { cut: text((words) => words.options.cut, LONGEST_CUT) },
  run: (context, { cut }) =>
    actHere(context, dealOrAsk(context.person.id, cut?.trim()), (replies) => replies.postHand()),
});
