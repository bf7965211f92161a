import { at } from '../../src/base/list.ts';
import { choice, subcommand } from '../../src/bot/index.ts';
import { LANGUAGES, wordsFor } from '../../src/words/languages.ts';
import { save } from './save.ts';

const LOCALES = LANGUAGES.map((words) => at(words.locales, 0));

export const language = subcommand({
  name: 'language',
  describe: (words) => words.commands.adminLanguage,
  options: {
    language: choice(
      (words) => words.options.language,
      LOCALES,
      (_, locale) => wordsFor(locale).language,
    ),
  },
  run: (context, values) => save(context, () => ({ locale: values.language ?? null })),
});
