import type { CommandContext } from '../src/bot/feature.ts';
import { account, subcommand } from '../src/bot/options/command.ts';
import { join as joinTable } from '../src/table/model/presence.ts';
import { actHere } from '../src/table/play/actions.ts';
import { joinWith } from '../src/table/play/partners.ts';
import type { TableContext } from '../src/table/services.ts';

export const join = subcommand({
  name: 'join',
  describe: (words) => words.commands.join,
  options: { partner: account((words) => words.partners.option) },
  isPlay: true,
  run: (context: CommandContext & TableContext<'invitations'>, { partner }) =>
    partner
      ? joinWith(context, partner)
      : actHere(context, joinTable(context.person), (replies) => replies.postHand()),
});
