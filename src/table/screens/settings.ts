import { type GameChoice, spell, without } from '../../engine/index.ts';
import { bold, channelLink, code, lines } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { wordsFor } from '../../words/languages.ts';
import { playable } from '../model/playable.ts';
import type { Settings } from '../model/settings.ts';
import { clockText, setupText } from './rules.ts';

/** Names the house rules that a game had and no longer has, if there are any. */
export function lostLine(
  say: (house: string) => string,
  before: GameChoice,
  after: GameChoice,
): string {
  const lost = spell(without(before.house, Object.keys(after.house)));
  return lost && `⚠️ ${say(code(lost))}`;
}

export function settingsText(
  { words, serverLocale }: { readonly words: Words; readonly serverLocale?: string },
  settings: Settings,
): string {
  const { admin } = words;
  const { preset, pace, thread, channels } = settings;
  const locale = settings.locale ?? serverLocale;
  const game = playable(settings);
  return lines(
    `### ${admin.title}`,
    admin.game(bold(words.presets[preset].name)),
    setupText(words, game, 0),
    lostLine(words.houseRules.unplayable, settings, game),
    admin.clock(clockText(words, pace)),
    admin.thread[thread === null ? 'auto' : thread ? 'yes' : 'no'],
    admin.channels(channels.map(channelLink)),
    admin.language(locale ? wordsFor(locale).language : admin.openersLanguage),
  );
}
