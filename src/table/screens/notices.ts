import { at } from '../../base/list.ts';
import { MAIN, type Message, type Screen } from '../../platform/delivery/index.ts';
import { button, row } from '../../platform/discord/components.ts';
import { mention, sentences } from '../../platform/discord/text.ts';
import { takingPart } from '../../platform/mentions/index.ts';
import type { Words } from '../../words/en/index.ts';
import { LOBBY } from '../buttons.ts';
import type { MatchRecord } from '../model/record.ts';
import { awaitedAt, humansAt, presentAt } from '../model/table.ts';
import type { TableView } from '../model/view.ts';
import type { AddedTo } from './additions.ts';
import { timeWarning } from './booking.ts';
import { passedGate } from './gated.ts';
import { invitationMessage, questionSlot } from './invitation.ts';
import { endNotice, pauseWarning, turnReminder, voteNotice } from './match-notices.ts';
import { stakeText } from './own-seat.ts';
import { myHandRow } from './table.ts';

// Edits notify nobody, so whoever must be told something is mentioned in a message of its own.
// Each is deleted when it no longer holds.

const notice = (message: Message, occasion: string | number = 'once'): Screen => ({
  message,
  priority: 'public',
  notice: `${occasion}`,
});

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

/** Tells a host that they can deal, or those who waited that the tiles are dealt. */
function readyNotice(words: Words, table: TableView): Message | undefined {
  const { id, round, setup, seats, rematch, hostId } = table;
  // On a slow clock the player on turn has a reminder already.
  const reminded = round && setup.pace === 'slow' && at(seats, round.turn);
  const ids = presentAt(table).flatMap((seat) =>
    seat.alerted && seat.timeouts === 0 && seat !== reminded ? seat.person.id : [],
  );
  if (ids.length === 0) return undefined;
  const { lobby, buttons } = words;
  const hasAsked = (rematch || setup.byInvitation) && ids.every((one) => one === hostId);
  const news = (hasAsked ? lobby.accepted : lobby.isReady)(ids.map(mention));
  const deal = button(buttons.deal, LOBBY.dealNow({ table: id }), { style: 'green' });
  return {
    content: round ? sentences(news, lobby.dealt) : lobby.enough(ids.map(mention)),
    rows: [round ? myHandRow(words, id) : row(deal)],
    notifies: takingPart(ids),
  };
}

/** The notices that a table should have now, by their delivery slots. */
export function noticesOf(
  words: Words,
  addedTo: AddedTo,
  table: TableView,
  record: MatchRecord | null,
): Map<string, Screen> {
  const notices = new Map<string, Screen>();
  const end = record && endNotice(words, addedTo, table, record);
  if (end) notices.set('end', notice(end));
  if (table.ended) return notices;
  const { absence } = words.table;

  const reminder =
    turnReminder(words, table) ?? roundReminder(words, table) ?? pauseWarning(words, table);
  const occasion = table.timer?.warned ? `${table.step}-${table.timer.wait}` : table.step;
  const isBrief = table.setup.pace !== 'slow';
  if (reminder) notices.set('reminder', { ...notice(reminder, occasion), isBrief });

  const vote = voteNotice(words, table);
  if (vote) notices.set('vote', notice(vote, table.voteNews?.edition));

  const warning = timeWarning(words, table);
  if (warning) notices.set('time', notice(warning));

  const awaited = awaitedAt(table);
  for (const slot of new Set(awaited.map(questionSlot))) {
    const together = awaited.filter((seat) => questionSlot(seat) === slot);
    if (slot !== MAIN) notices.set(slot, notice(invitationMessage(words, table, together)));
  }

  const ready = readyNotice(words, table);
  if (ready) notices.set('ready', notice(ready, table.round ? 'dealt' : 'lobby'));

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
