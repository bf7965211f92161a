import { at } from '../src/base/list.ts';
import { subcommand } from '../src/discord/options/command.ts';
import { hallPage } from '../src/discord/seasons/buttons.ts';
import { HALL_PAGES } from '../src/screens/seasons/hall.ts';
import { wordsFor } from '../src/words/languages.ts';

export const fame = subcommand({
  name: 'fame',
  describe: (words) => words.seasons.commands.fame,
  async run(context) {
    const { store, reply, scopeId, guildLocale } = context;
    const words = wordsFor((await store.settings(scopeId)).locale ?? guildLocale);
    const pages = await Promise.all(HALL_PAGES.map((kind) => hallPage(context, words, kind, 1)));
    return reply.public((pages.find(({ total }) => total > 0) ?? at(pages, 0)).message);
  },
});
