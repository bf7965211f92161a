import { account, subcommand } from '../src/bot/index.ts';
import { joinLine, queueFeature } from '../src/features/queue/index.ts';

export const next = subcommand({
  name: 'next',
  describe: (words) => words.queue.command,
  options: { partner: account((words) => words.partners.option) },
  run: (context, { partner }) => joinLine(context.within(queueFeature), context.channelId, partner),
});
