import type { BotContext } from '../src/bot/feature.ts';
import { member, showStats, subcommand } from '../src/bot/index.ts';
import { showHeadToHead } from '../src/records/index.ts';

export const stats = subcommand({
  name: 'stats',
  describe: (words) => words.commands.stats,
  more: { label: (words) => words.home.stats },
  options: {
    player: member((words) => words.options.player),
    against: member((words) => words.seasons.commands.against),
  },
  run: (context: BotContext, { player = context.person, against }) =>
    against ? showHeadToHead(context, player, against) : showStats(context, player),
});
