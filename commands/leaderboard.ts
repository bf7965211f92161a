import { choice, subcommand } from '../src/discord/command.ts';
import { presetOption } from '../src/discord/game-options.ts';
import { leaderboardMessage } from '../src/discord/views/leaderboard.ts';
import { MEASURES, PERIODS } from '../src/records/types.ts';
import { wordsFor } from '../src/words/languages.ts';

export const leaderboard = subcommand({
  name: 'leaderboard',
  describe: (words) => words.commands.leaderboard,
  options: {
    rules: presetOption,
    period: choice(
      (words) => words.options.period,
      PERIODS,
      (words, period) => words.records.periods[period],
    ),
    by: choice(
      (words) => words.options.by,
      MEASURES,
      (words, measure) => words.records.by[measure],
    ),
  },
  async run(
    { records, store, reply, guildId, guildLocale, person },
    { rules, period = 'all', by = 'rating' },
  ) {
    const query = { preset: rules, period, by, page: 1 };
    const [board, settings] = await Promise.all([
      records.leaderboard(guildId, query, person.id),
      store.settings(guildId),
    ]);
    return reply.announce(
      leaderboardMessage(wordsFor(settings.locale ?? guildLocale), query, board),
    );
  },
});
