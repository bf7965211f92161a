import { at } from '../../../base/list.ts';
import type { Message } from '../../../platform/delivery/message.ts';
import { type Button, button, row } from '../../../platform/discord/components.ts';
import { namerOf } from '../../../platform/discord/names.ts';
import { dotted, lines, quoted, small } from '../../../platform/discord/text.ts';
import { LOBBY } from '../../../table/buttons.ts';
import { isAbsent } from '../../../table/model/booking.ts';
import { hasLeft, type Person } from '../../../table/model/table.ts';
import type { TableView } from '../../../table/model/view.ts';
import { rosterOf } from '../../../table/screens/roster.ts';
import type { Words } from '../../../words/en/index.ts';
import { QUEUE } from '../buttons.ts';
import { type Entry, type Queue, queueAt, takesQueue } from '../model/queue.ts';
import { LONGEST_RUN } from '../model/rotation.ts';

// What a table's public message shows of its queue.

const PLACES_SHOWN = 3;
const LONGEST_NAME = 16;

export interface QueueNames {
  ofEntry(entry: Entry): string;
  ofIds(userIds?: readonly string[]): string[];
}

export function namesIn({ seats }: TableView, { line }: Queue): QueueNames {
  const everyone = [
    ...seats.flatMap(({ person }) => person ?? []),
    ...line.flatMap(({ people }) => people),
  ];
  const namer = namerOf(everyone, LONGEST_NAME);
  const nameOf = (person: Person): string => quoted(namer(person));
  return {
    ofEntry: ({ people }) => people.map(nameOf).join(' & '),
    ofIds: (userIds = []) => everyone.filter(({ id }) => userIds.includes(id)).map(nameOf),
  };
}

export const lineOf = ({ id, channelId }: TableView): { table: string; channel: string } => ({
  table: id,
  channel: channelId,
});

export const nextButton = ({ buttons }: Words, table: TableView): Button | false =>
  takesQueue(table) && button(buttons.gotNext, QUEUE.queue(lineOf(table)));

function runLine(words: Words, table: TableView): string | undefined {
  const queue = queueAt(table);
  if (!queue?.run) return undefined;
  const { userIds, matchIds } = queue.run;
  const holders = userIds.filter(
    (id) => !table.seats.some((seat) => seat.person?.id === id && hasLeft(seat)),
  );
  if (holders.length === 0) return undefined;
  return `👑 ${words.queue.run(namesIn(table, queue).ofIds(holders), matchIds.length)}`;
}

function nextLine(words: Words, table: TableView): string | undefined {
  const queue = queueAt(table);
  if (!queue?.line.length) return undefined;
  const { line } = queue;
  const waiting = dotted(
    ...line.slice(0, PLACES_SHOWN).map(namesIn(table, queue).ofEntry),
    line.length > PLACES_SHOWN && words.records.more(line.length - PLACES_SHOWN),
  );
  return small(words.queue.waiting(waiting));
}

/** For a match: the run of wins, and who is next. Empty at a table that has neither. */
export const queueLines = (words: Words, table: TableView): string =>
  lines(runLine(words, table), nextLine(words, table));

/** Before the deal: why the seats are as they are. */
export function seatingLines(words: Words, table: TableView): string {
  const queue = queueAt(table);
  if (!queue) return '';
  const names = namesIn(table, queue);
  const [rose, byLot] = [names.ofIds(queue.rose), names.ofIds(queue.byLot)];
  return lines(
    runLine(words, table),
    rose.length > 0 && `👑 ${words.queue.rose(rose, LONGEST_RUN)}`,
    byLot.length > 0 && `🎲 ${words.queue.byLot(byLot)}`,
  );
}

/** Adds the line to the message of a table that has yet to deal. */
export function withLine(words: Words, table: TableView, message: Message): Message {
  if (!queueAt(table)) return message;
  const content = lines(message.content, nextLine(words, table));
  // A lobby has no room for another row.
  if (!table.booking) return { ...message, content };
  const leave = button(words.buttons.leave, LOBBY.leave({ table: table.id }));
  const more = row(leave, nextButton(words, table));
  return { ...message, content, rows: [...(message.rows ?? []), more] };
}

/** Adds what happens next to the message of a queue's table that ended before its deal. */
export function withNoDeal(words: Words, table: TableView, message: Message): Message {
  if (!takesQueue(table)) return message;
  const { queue: said } = words;
  if (table.ended?.how !== 'abandoned') return { content: lines(message.content, said.closed) };
  const { quoted: names } = rosterOf(words, table.seats);
  const leavers = names.filter((_, seat) => hasLeft(at(table.seats, seat)));
  const isOnlyLeavers = leavers.length === table.seats.filter(isAbsent).length;
  const content = isOnlyLeavers ? said.left(leavers) : message.content;
  return { content: lines(content, small(said.goesOn)) };
}
