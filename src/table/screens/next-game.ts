import type { Message } from '../../platform/delivery/index.ts';
import { button, row } from '../../platform/discord/components.ts';
import { channelLink, sentences } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { HAND } from '../buttons.ts';
import { seatNumber } from '../model/table.ts';
import type { TableView } from '../model/view.ts';
import { opponentsOf } from './match-notices.ts';

/** Offers a game that waits for its reader, and counts the `others` that do. */
export function nextGameMessage(
  words: Words,
  table: TableView,
  userId: string,
  others: number,
): Message {
  const { told } = words.table;
  const opponents = opponentsOf(words, table, seatNumber(table, userId));
  const id = HAND.nextGame({ table: table.id });
  return {
    content: sentences(
      told.waiting(opponents, channelLink(table.channelId)),
      others > 0 && told.moreWaiting(others),
    ),
    rows: [row(button(words.buttons.nextGame, id, { style: 'main' }))],
  };
}
