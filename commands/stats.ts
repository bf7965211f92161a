import type { BotContext } from '../src/bot/feature.ts';
import { member, subcommand } from '../src/bot/index.ts';
import { fullName } from '../src/platform/discord/index.ts';
import { quoted } from '../src/platform/discord/text.ts';
import { headToHeadRow, noStatsText, showHeadToHead, statsMessage } from '../src/records/index.ts';

export const stats = subcommand({
  name: 'stats',
  describe: (words) => words.commands.stats,
  more: { label: (words) => words.home.stats },
  options: {
    player: member((words) => words.options.player),
    against: member((words) => words.seasons.commands.against),
  },
  async run(context: BotContext, { player = context.person, against }) {
    if (against) return showHeadToHead(context, player, against);
    const { records, reply, words, scopeId, person } = context;
    const found = await records.stats(scopeId, player.id);
    const sections = await context.features.gather((feature, services) =>
      feature.statsSections?.(services, words, scopeId, player.id),
    );
    if (found) {
      const rows = player.id === person.id ? [] : [headToHeadRow(words, player)];
      return reply.ephemeral({ ...statsMessage(words, found, sections), rows });
    }
    const name = fullName(player, quoted);
    const reason = (await records.person(scopeId, player.id))
      ? words.records.noSeasonStats(name, await records.season(scopeId))
      : words.records.noStats(name);
    return reply.refuse(noStatsText(reason, sections));
  },
});
