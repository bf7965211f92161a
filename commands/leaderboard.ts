import { choice, presetOption, subcommand } from '../src/bot/index.ts';
import { leaderboardMessage, pairsMessage } from '../src/records/index.ts';
import { MEASURES, PERIODS } from '../src/records/model/index.ts';
import { publicWords } from '../src/table/index.ts';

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
      [...MEASURES, 'pairs'],
      (words, by) => (by === 'pairs' ? words.seasons.pairs : words.records.by[by]),
    ),
  },
  async run(context, { rules, period = 'all', by = 'rating' }) {
    const { records, reply, scopeId, person } = context;
    const words = await publicWords(context);
    const where = { preset: rules, period, page: 1 };
    if (by === 'pairs') {
      const pairs = await records.pairs(scopeId, where, person.id);
      return reply.public(pairsMessage(words, where, pairs, person));
    }
    const query = { ...where, by };
    const board = await records.leaderboard(scopeId, query, person.id);
    return reply.public(leaderboardMessage(words, query, board, person));
  },
});
