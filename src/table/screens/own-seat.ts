import type { Message, Row } from '../../platform/delivery/index.ts';
import {
  BUTTONS_A_ROW,
  type Button,
  button,
  ROWS_A_MESSAGE,
  row,
} from '../../platform/discord/components.ts';
import { lines, small } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { HAND } from '../buttons.ts';
import { type HumanSeat, hasLeft, seatNumber } from '../model/table.ts';
import { isReminded } from '../model/timers.ts';
import type { TableView } from '../model/view.ts';
import { type Dealt, stakeOf } from '../model/who-won.ts';
import { isLate } from './status.ts';
import { myHandRow } from './table.ts';
import { voteButtons } from './vote.ts';

// What a hand says and offers about its reader's seat rather than their tiles.

/** What it costs a seated player to stay away, or to leave now. */
export const stakeText = (words: Words, table: Dealt, userId: string): string =>
  words.table.absence.stakes[stakeOf(table, userId)];

/** Tells a player what happened while they were away, and what to do, until they move. */
function absenceNote(words: Words, table: TableView, seat: HumanSeat): string | false {
  const { absence } = words.table;
  if (seat.resigned) return absence.own.resigned;
  if (hasLeft(seat)) return `⚠️ ${absence.own.left} ${stakeText(words, table, seat.person.id)}`;
  // The mention that an idle or late player gets has the reason and the warning, so these do not.
  if (seat.presence === 'idle') return `⚠️ ${absence.own.idle}`;
  const { missed = 0, person } = seat;
  const isMentioned = isReminded(table) && table.round?.turn === seatNumber(table, person.id);
  const warning = isLate(seat) && !isMentioned && small(absence.lastChance);
  return missed > 0 && `⏰ ${lines(absence.missed(missed), warning)}`;
}

export const rejoinButton = ({ buttons }: Words, tableId: string): Button =>
  button(buttons.join, HAND.rejoin({ table: tableId }), { style: 'green' });

function seatButtons(words: Words, table: TableView, seat: HumanSeat): Button[] {
  const { buttons } = words;
  if (seat.resigned) return [];
  if (hasLeft(seat)) return [rejoinButton(words, table.id)];
  if (seat.presence === 'idle')
    return [button(buttons.imBack, HAND.rejoin({ table: table.id }), { style: 'green' })];
  return voteButtons(words, table);
}

/** Adds buttons to the last row, or in a new one. Any that fit in neither are dropped. */
export function withButtons(rows: readonly Row[], buttons: readonly Button[]): readonly Row[] {
  if (buttons.length === 0) return rows;
  const last = rows.at(-1);
  const components = [...(last?.components ?? []), ...buttons];
  if (!last || (components.length > BUTTONS_A_ROW && rows.length < ROWS_A_MESSAGE))
    return [...rows, row(...buttons)];
  return rows.with(-1, { ...last, components: components.slice(0, BUTTONS_A_ROW) });
}

/** The hand of a player who has yet to ask for their tiles, or has resigned. */
export const unseenHandMessage = (words: Words, table: TableView, seat: HumanSeat): Message =>
  hasLeft(seat)
    ? withOwnSeat(words, table, seat, { content: '' })
    : { content: words.refusals.plain['not-shown-up'], rows: [myHandRow(words, table.id)] };

/** A phone shows only the end of the text above a picture, so the note comes last. */
export const withOwnSeat = (
  words: Words,
  table: TableView,
  seat: HumanSeat,
  hand: Message,
): Message => ({
  ...hand,
  content: lines(hand.content, absenceNote(words, table, seat)),
  pictures: seat.presence === 'here' ? hand.pictures : [],
  rows: withButtons(hand.rows ?? [], seatButtons(words, table, seat)),
});
