import { at } from '../../src/base/list.ts';
import { choice, choiceRows, saveSettings, setting } from '../../src/bot/index.ts';
import { LANGUAGES, wordsFor } from '../../src/words/languages.ts';

const LOCALES = LANGUAGES.map((words) => at(words.locales, 0));

const nameOf = (locale: string): string => wordsFor(locale).language;

export const language = setting({
  name: 'language',
  describe: (words) => words.commands.adminLanguage,
  label: (words) => words.admin.labels.language,
  options: {
    language: choice(
      (words) => words.options.language,
      LOCALES,
      (_, locale) => nameOf(locale),
    ),
  },
  async view({ settings, scopeId, serverLocale, words: { admin } }, { set }) {
    const { locale: saved } = await settings.load(scopeId);
    const locale = saved ?? serverLocale;
    return {
      value: locale ? nameOf(locale) : admin.automatic,
      text: admin.language(locale ? nameOf(locale) : admin.openersLanguage),
      rows: choiceRows([
        ...LOCALES.map((one) => [nameOf(one), set('language', one), one === saved] as const),
        [admin.automatic, set(), saved === null],
      ]),
    };
  },
  save: (context, values) => saveSettings(context, () => ({ locale: values.language ?? null })),
});
