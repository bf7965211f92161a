import { at } from '../../base/list.ts';
import type { Message, Screen } from '../../platform/delivery/index.ts';
import { mention, relativeTime, sentences } from '../../platform/discord/text.ts';
import { takingPart } from '../../platform/mentions/index.ts';
import type { Words } from '../../words/en/index.ts';
import { awaitedGuests, humansAt, isHuman, presentAt } from '../model/table.ts';
import { isReminded } from '../model/timers.ts';
import type { TableView } from '../model/view.ts';
import { timeWarning } from './booking.ts';
import { passedGate } from './gated.ts';
import { invitationMessage } from './invitation.ts';
import { stakeText } from './own-seat.ts';
import { isLate } from './status.ts';
import { myHandRow } from './table.ts';

// Edits notify nobody, so whoever must be told something is mentioned in a message of its own.
// Each is deleted when it no longer holds.

const notice = (message: Message, occasion: string | number = 'once'): Screen => ({
  message,
  priority: 'public',
  notice: `${occasion}`,
});

function turnReminder(words: Words, table: TableView): Message | undefined {
  const { round, timer, seats } = table;
  const seat = round && isReminded(table) && at(seats, round.turn);
  if (!seat || !isHuman(seat) || !timer) return undefined;
  const { absence } = words.table;
  return {
    content: sentences(
      absence.reminder(mention(seat.person.id), relativeTime(timer.dueAt)),
      isLate(seat) && absence.lastChance,
    ),
    rows: [myHandRow(words, table.id)],
    notifies: takingPart([seat.person.id]),
  };
}

function roundReminder(words: Words, table: TableView): Message | undefined {
  const { round, timer, setup, ready } = table;
  if (!round || timer?.wait !== 'next-round' || setup.pace !== 'slow') return undefined;
  const ids = presentAt(table).flatMap(({ person }) =>
    ready.includes(person.id) ? [] : person.id,
  );
  return {
    content: words.table.absence.roundOver(ids.map(mention), round.number),
    rows: [myHandRow(words, table.id)],
    notifies: takingPart(ids),
  };
}

/** The notices that a table should have now, by their delivery slots. */
export function noticesOf(words: Words, table: TableView): Map<string, Screen> {
  const notices = new Map<string, Screen>();
  if (table.ended) return notices;
  const { absence } = words.table;

  const reminder = turnReminder(words, table) ?? roundReminder(words, table);
  if (reminder) notices.set('reminder', notice(reminder, table.step));

  const warning = timeWarning(words, table);
  if (warning) notices.set('time', notice(warning));

  const guests = awaitedGuests(table).filter(({ invitation }) => invitation !== undefined);
  for (const { invitation } of guests) {
    const together = guests.filter((guest) => guest.invitation === invitation);
    notices.set(`invitation-${invitation}`, notice(invitationMessage(words, table, together)));
  }

  for (const { ticket, person, presence, showedUp } of humansAt(table)) {
    if (presence !== 'idle' || !showedUp) continue;
    const content = sentences(
      absence.idleNotice(mention(person.id)),
      stakeText(words, table, person.id),
    );
    const rows = [myHandRow(words, table.id)];
    notices.set(`idle-${ticket}`, notice({ content, rows, notifies: takingPart([person.id]) }));
  }
  for (const removed of table.removed ?? []) {
    const content = absence.removed(mention(removed.person.id));
    notices.set(`removed-${removed.ticket}`, notice({ content, notifies: passedGate([removed]) }));
  }
  return notices;
}
