import { flag, required, subcommand } from '../../src/bot/options/command.ts';
import { scheduleText } from '../../src/features/seasons/screens/settings.ts';
import { publicLocale } from '../../src/table/play/public-words.ts';

export const seasons = subcommand({
  name: 'seasons',
  describe: (words) => words.seasons.commands.seasons,
  options: { monthly: required(flag((words) => words.seasons.commands.monthly)) },
  async run(context, { monthly }) {
    const { records, reply, words, scopeId, channelId, botLacks } = context;
    // Without pictures the announcement is still posted.
    const lacks = botLacks.filter((permission) => permission !== 'AttachFiles');
    if (monthly && lacks.length > 0)
      return reply.ephemeral(words.seasons.cannotPost(lacks.map((one) => words.permissions[one])));
    await records.monthly.set(
      scopeId,
      monthly ? { channelId, locale: publicLocale(context) } : null,
    );
    return reply.ephemeral(scheduleText(words, await records.monthly.schedule(scopeId)));
  },
});
