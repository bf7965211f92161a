import type { Message } from '../../src/playground/index.ts';
import { LOBBY_SETTINGS } from '../../src/table/buttons.ts';

// A lobby's messages, recognised in any language.

/** The id of a lobby's `Settings`. */
export const settingsButton = ({ buttons }: Message) =>
  buttons.find(({ custom_id = '' }) => LOBBY_SETTINGS.lobbySettings.read(custom_id))!.custom_id!;

/** The question that a rematch shows in place of a lobby. */
export const isRematch = ({ buttons }: Message) =>
  buttons.some(({ custom_id = '' }) => /^accept:.*:table$/.test(custom_id));

/** Whether one of a message's menus has this option. A list names people, whom any menu of people has. */
export const offers = ({ selects }: Message, wanted: string | RegExp | string[]) =>
  Array.isArray(wanted) ||
  selects
    .flatMap((menu) => ('options' in menu ? menu.options : []))
    .some(({ label, value }) =>
      typeof wanted === 'string' ? [label, value].includes(wanted) : wanted.test(label),
    );
