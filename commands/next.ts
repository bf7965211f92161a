import { account, subcommand } from '../src/bot/options/command.ts';
import { callAlone, callWith } from '../src/features/queue/calling.ts';
import { queueFeature } from '../src/features/queue/index.ts';

export const next = subcommand({
  name: 'next',
  describe: (words) => words.queue.command,
  options: { partner: account((words) => words.queue.partnerOption) },
  run: (context, { partner }) =>
    partner
      ? callWith(context.within(queueFeature), context.channelId, partner)
      : callAlone(context.within(queueFeature), context.channelId),
});
