import { subcommand, text } from '../src/bot/options/command.ts';
import { deal as dealTable } from '../src/table/model/lobby.ts';
import { askForNextRound } from '../src/table/model/presence.ts';
import type { Transition } from '../src/table/model/refusal.ts';
import { actHere } from '../src/table/play/actions.ts';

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
