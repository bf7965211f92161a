import { isServer } from '../../base/scope.ts';
import type { Message } from '../../platform/delivery/index.ts';
import { type Button, button, row, rowsOf } from '../../platform/discord/components.ts';
import { bold, lines, small } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { EXPLAIN, HAND, MATCH, VOTE } from '../buttons.ts';
import { type HumanSeat, PERSONAL_SETTINGS } from '../model/table.ts';
import type { TableView } from '../model/view.ts';
import type { AddedTo } from './additions.ts';
import { guestButtons } from './anywhere/guests.ts';

/** What a seated reader knows of their own seat. */
export interface OwnSeat {
  readonly seat: HumanSeat;
  readonly isAuto: boolean;
}

interface Switch {
  readonly line: string;
  readonly button: Button;
}

function switchesOf({ buttons, more }: Words, table: string, { seat, isAuto }: OwnSeat): Switch[] {
  const switchOf = (
    name: keyof Words['more']['does'],
    isOn: boolean,
    idOf: (to: 'on' | 'off') => string,
  ): Switch => ({
    line: small(`${bold(buttons[name])} (${isOn ? more.on : more.off}): ${more.does[name]}`),
    button: button(buttons[name], idOf(isOn ? 'off' : 'on'), { style: isOn ? 'green' : 'grey' }),
  });
  return [
    ...PERSONAL_SETTINGS.map((setting) =>
      switchOf(setting, seat.personal?.[setting] === true, (to) =>
        HAND.personal({ table, setting, to }),
      ),
    ),
    switchOf('autoPlay', isAuto, (to) => HAND.auto({ table, to })),
  ];
}

export const resignButton = (
  { buttons }: Words,
  { id, round }: TableView,
  own: OwnSeat | undefined,
): Button | false =>
  round !== null &&
  own?.seat.showedUp === true &&
  !own.seat.resigned &&
  button(buttons.resign, VOTE.resign({ table: id }), { style: 'red' });

/** `More`: what there is to read about a table and, for a seated reader, their settings. */
export function moreMessage(
  words: Words,
  addedTo: AddedTo,
  table: TableView,
  own: OwnSeat | undefined,
): Message {
  const { buttons } = words;
  const { id, round, setup, scopeId } = table;
  const switches = own ? switchesOf(words, id, own) : [];
  const added = addedTo('more', words, table);
  const needsGuestButtons = round && !table.solo && !isServer(scopeId);
  return {
    content: lines(
      added.text || bold(words.presets[setup.preset].name),
      ...switches.map(({ line }) => line),
      own?.isAuto === true && !table.solo && small(words.more.autoPlayDelay),
    ),
    rows: [
      row(
        round !== null && button(buttons.moves, EXPLAIN.moves({ table: id })),
        round !== null && button(buttons.scores, MATCH.scores({ table: id })),
        button(buttons.howToPlay, EXPLAIN.guide({ table: id })),
      ),
      ...rowsOf(switches.map((each) => each.button)),
      ...rowsOf([
        button(buttons.fairDeal, EXPLAIN.fair({ table: id, from: 'more' })),
        ...added.buttons,
        ...(needsGuestButtons ? guestButtons(words, table, own?.seat) : []),
      ]),
    ],
  };
}
