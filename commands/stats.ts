import { member, subcommand } from '../src/discord/command.ts';
import { statsMessage } from '../src/discord/views/stats.ts';
import { quoted } from '../src/discord/views/text.ts';

export const stats = subcommand({
  name: 'stats',
  describe: (words) => words.commands.stats,
  options: { player: member((words) => words.options.player) },
  async run({ records, reply, words, guildId, person }, { player = person }) {
    const found = await records.stats(guildId, player.id);
    return reply.tell(
      found ? statsMessage(words, found) : words.records.noStats(quoted(player.name)),
    );
  },
});
