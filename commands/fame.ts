import { at } from '../src/base/list.ts';
import { subcommand } from '../src/bot/options/command.ts';
import { hallPage } from '../src/features/seasons/handlers.ts';
import { seasonsFeature } from '../src/features/seasons/index.ts';
import { HALL_PAGES } from '../src/features/seasons/screens/hall.ts';
import { publicWords } from '../src/table/play/public-words.ts';

export const fame = subcommand({
  name: 'fame',
  describe: (words) => words.seasons.commands.fame,
  async run(context) {
    const words = await publicWords(context);
    const pages = await Promise.all(
      HALL_PAGES.map((kind) => hallPage(context.within(seasonsFeature), words, kind, 1)),
    );
    return context.reply.public((pages.find(({ total }) => total > 0) ?? at(pages, 0)).message);
  },
});
