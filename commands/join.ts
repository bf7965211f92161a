import { account, subcommand } from '../src/bot/options/command.ts';
import { joinWith } from '../src/features/queue/calling.ts';
import { queueFeature } from '../src/features/queue/index.ts';
import { join as joinTable } from '../src/table/model/presence.ts';
import { actHere } from '../src/table/play/actions.ts';

export const join = subcommand({
  name: 'join',
  describe: (words) => words.commands.join,
  options: { partner: account((words) => words.queue.partnerOption) },
  isPlay: true,
  run: (context, { partner }) =>
    partner
      ? joinWith(context.within(queueFeature), partner)
      : actHere(context, joinTable(context.person), (replies) => replies.postHand()),
});
