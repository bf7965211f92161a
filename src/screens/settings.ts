import { resolveRules } from '../engine/resolve.ts';
import type { Settings } from '../tables/settings.ts';
import type { Words } from '../words/en/index.ts';
import { wordsFor } from '../words/languages.ts';
import { bold, channelLink, lines } from './common/text.ts';
import { clockText, setupText } from './table/rules.ts';

export function settingsText(
  { words, serverLocale }: { readonly words: Words; readonly serverLocale?: string },
  settings: Settings,
): string {
  const { admin } = words;
  const { preset, house, pace, thread, channels } = settings;
  const locale = settings.locale ?? serverLocale;
  const rules = resolveRules(preset, house);
  return lines(
    `### ${admin.title}`,
    admin.game(bold(words.presets[preset].name)),
    rules.ok && setupText(words, { preset, house }, 0),
    admin.clock(clockText(words, pace)),
    admin.thread[thread === null ? 'auto' : thread ? 'yes' : 'no'],
    admin.channels(channels.map(channelLink)),
    admin.language(locale ? wordsFor(locale).language : admin.openersLanguage),
  );
}
