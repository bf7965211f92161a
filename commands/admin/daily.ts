import { flag, subcommand } from '../../src/bot/options/command.ts';
import { dailyFeature } from '../../src/features/daily/index.ts';
import { withSummary } from '../../src/features/daily/model/board.ts';
import { lastClosedAt } from '../../src/features/daily/model/calendar.ts';
import { summarySetting } from '../../src/features/daily/screens/summary.ts';
import { publicLocale } from '../../src/table/play/public-words.ts';

export const dailySummary = subcommand({
  name: 'daily',
  describe: (words) => words.daily.summary.command,
  needsBot: true,
  options: { summary: flag((words) => words.daily.summary.option) },
  async run(context, { summary: isWanted }) {
    const { daily, reply, words, scopeId, channelId } = context.within(dailyFeature);
    const locale = publicLocale(context);
    if (isWanted === undefined)
      return reply.ephemeral(summarySetting(words, (await daily.board(scopeId)).summary));
    const lacks = context.botLacks.filter((permission) => permission !== 'AttachFiles');
    if (isWanted && lacks.length > 0)
      return reply.ephemeral(words.daily.summary.lacks(lacks.map((it) => words.permissions[it])));

    const now = context.clock.now();
    const { summary } = await daily.changeBoard(scopeId, now, (board) => {
      const wanted = { next: lastClosedAt(now) + 1, ...board.summary, channelId, locale };
      return withSummary(board, isWanted ? wanted : undefined);
    });
    return reply.ephemeral(summarySetting(words, summary));
  },
});
