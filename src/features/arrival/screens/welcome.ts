import { at } from '../../../base/list.ts';
import { commandId, HOME, playButton } from '../../../bot/index.ts';
import type { Message } from '../../../platform/delivery/index.ts';
import { button, menu, row } from '../../../platform/discord/components.ts';
import { lines, small, title } from '../../../platform/discord/text.ts';
import { gameOptions } from '../../../table/screens/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { LANGUAGES } from '../../../words/languages.ts';
import { ARRIVAL } from '../buttons.ts';

const LANGUAGE_OPTIONS = LANGUAGES.map(({ language, locales }) => ({
  label: language,
  value: at(locales, 0),
}));

/** The menus show no present value, since the message stays when a setting is changed elsewhere. */
export function welcomeMessage(words: Words): Message {
  const { arrival, home } = words;
  return {
    content: lines(title(arrival.title), home.intro, arrival.rest, small(arrival.moderators)),
    rows: [
      row(playButton(words), button(arrival.home, HOME.home())),
      menu(ARRIVAL.welcomeLanguage(), LANGUAGE_OPTIONS, `🌐 ${arrival.language}`),
      menu(commandId('domino-admin', 'rules', 'rules'), gameOptions(words), `🎲 ${arrival.game}`),
    ],
  };
}
