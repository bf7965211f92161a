import type { CommandContext } from '../src/bot/feature.ts';
import { account, subcommand } from '../src/bot/index.ts';
import { actHere, joinWith, type TableContext } from '../src/table/index.ts';
import { join as joinTable } from '../src/table/model/index.ts';

export const join = subcommand({
  name: 'join',
  describe: (words) => words.commands.join,
  options: { partner: account((words) => words.partners.option) },
  isPlay: true,
  run: (context: CommandContext & TableContext<'mentions'>, { partner }) =>
    partner
      ? joinWith(context, partner)
      : actHere(context, joinTable(context.person), (replies) => replies.postHand()),
});
