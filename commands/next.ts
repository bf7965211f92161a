import { account, subcommand } from '../src/bot/options/command.ts';
import { callAlone, callWith } from '../src/features/queue/calling.ts';

export const next = subcommand({
  name: 'next',
  describe: (words) => words.queue.command,
  options: { partner: account((words) => words.queue.partnerOption) },
  run: (context, { partner }) =>
    partner ? callWith(context, context.channelId, partner) : callAlone(context, context.channelId),
});
