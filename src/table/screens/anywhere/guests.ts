import type { Message, Row } from '../../../platform/delivery/index.ts';
import {
  BUTTONS_A_ROW,
  type Button,
  button,
  ROWS_A_MESSAGE,
  row,
} from '../../../platform/discord/components.ts';
import { dotted, lines } from '../../../platform/discord/text.ts';
import type { Words } from '../../../words/en/index.ts';
import { FORGET, LOBBY, VOTE } from '../../buttons.ts';
import { votedEnding } from '../../model/ending.ts';
import { type HumanSeat, hasLeft } from '../../model/table.ts';
import type { TableView } from '../../model/view.ts';
import { rosterOf } from '../roster.ts';

// Where the app is only on one player's account, the others have no commands. These add to a
// table's screens what they would otherwise type.

const forgetButton = ({ anywhere }: Words): Button =>
  button(anywhere.forgetMe, FORGET.forgetHere());

/** Puts a button in the last row that has room for it. */
function withButton(rows: readonly Row[], added: Button): readonly Row[] {
  const index = rows.findLastIndex(
    ({ components }) => components.length < BUTTONS_A_ROW && components[0]?.type === added.type,
  );
  const last = rows[index];
  if (last) return rows.with(index, { ...last, components: [...last.components, added] });
  return [...rows, row(added)].slice(0, ROWS_A_MESSAGE);
}

export const withForgetButton = (words: Words, message: Message): Message => ({
  ...message,
  rows: withButton(message.rows ?? [], forgetButton(words)),
});

/** For the `More` of a match under way. `seat` is the reader's. */
export function guestButtons(words: Words, table: TableView, seat?: HumanSeat): Button[] {
  const { buttons } = words;
  if (!seat || hasLeft(seat)) return [forgetButton(words)];
  return [
    button(buttons.leave, LOBBY.leave({ table: table.id, from: 'match' })),
    button(buttons.endMatch, VOTE.end({ table: table.id, meant: votedEnding(table) })),
    forgetButton(words),
  ];
}

/** `wins` is by seat. Computers have none. */
export function withWins(
  words: Words,
  { seats }: TableView,
  wins: readonly (number | undefined)[],
  result: Message,
): Message {
  const { quoted } = rosterOf(words, seats);
  const tally = wins.map((count, seat) => count !== undefined && `${quoted[seat]} ${count}`);
  return { ...result, content: lines(result.content, words.anywhere.wins(dotted(...tally))) };
}
