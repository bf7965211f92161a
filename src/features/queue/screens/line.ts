import { at } from '../../../base/list.ts';
import { playButton } from '../../../bot/index.ts';
import type { Message } from '../../../platform/delivery/index.ts';
import { type Button, button, row } from '../../../platform/discord/components.ts';
import { namerOf } from '../../../platform/discord/index.ts';
import { dotted, lines, mention, quoted, small } from '../../../platform/discord/text.ts';
import { takingPart } from '../../../platform/mentions/index.ts';
import { hasLeft, isAbsent, type Person, type TableView } from '../../../table/model/index.ts';
import { rosterOf, type ScreenHooks } from '../../../table/screens/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { QUEUE } from '../buttons.ts';
import { type Entry, type Queue, queueAt, takesQueue } from '../model/queue.ts';
import { LONGEST_RUN } from '../model/rotation.ts';

// What a table's public message shows of its queue.

const PLACES_SHOWN = 3;
const LONGEST_NAME = 16;

interface QueueNames {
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

export const lineOf = ({
  id,
  channelId,
}: Pick<TableView, 'id' | 'channelId'>): { table: string; channel: string } => ({
  table: id,
  channel: channelId,
});

const nextButton = ({ buttons }: Words, table: TableView): Button | false =>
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

/** Explains the seating of a table that has yet to deal. */
function seatingLines(words: Words, table: TableView): string {
  const queue = queueAt(table);
  if (!queue) return '';
  const names = namesIn(table, queue);
  const [rose, byLot] = [names.ofIds(queue.rose), names.ofIds(queue.byLot)];
  const passedOver = names.ofIds(queue.passedOver);
  return lines(
    runLine(words, table),
    rose.length > 0 && `👑 ${words.queue.rose(rose, LONGEST_RUN)}`,
    byLot.length > 0 && `🎲 ${words.queue.byLot(byLot)}`,
    passedOver.length > 0 && small(words.queue.passedOver(passedOver)),
  );
}

/** Why a queue's table ended before its deal, and what happens next. */
function notDealtText(words: Words, table: TableView, reason: string): string {
  const { queue: said } = words;
  if (table.ended?.how !== 'abandoned') return lines(reason, said.closed);
  const { quoted: names } = rosterOf(words, table.seats);
  const leavers = names.filter((_, seat) => hasLeft(at(table.seats, seat)));
  const isOnlyLeavers = leavers.length === table.seats.filter(isAbsent).length;
  return lines(isOnlyLeavers ? said.left(leavers) : reason, small(said.goesOn));
}

export const lineGoneMessage = (words: Words, userIds: readonly string[]): Message => ({
  content: lines(userIds.map(mention).join(' '), words.queue.gone),
  rows: [row(playButton(words))],
  notifies: takingPart(userIds),
});

export const QUEUE_HOOKS: ScreenHooks = {
  seating: (words, table) => ({ text: seatingLines(words, table) }),
  waiting: (words, table) => ({
    text: nextLine(words, table),
    // A lobby has its own buttons and no others.
    buttons: table.booking && queueAt(table) ? [nextButton(words, table)] : [],
  }),
  notDealt: (words, table, reason) => ({
    text: takesQueue(table) && notDealtText(words, table, reason),
  }),
  table: (words, table) => ({
    text: lines(runLine(words, table), nextLine(words, table)),
    buttons: [nextButton(words, table)],
  }),
  listed: ({ queue, buttons }, table, number) => {
    const people = queueAt(table)?.line.flatMap((entry) => entry.people).length ?? 0;
    const label = dotted(`${number}`, buttons.gotNext);
    return {
      text: people > 0 && queue.peopleWaiting(people),
      buttons: [takesQueue(table) && button(label, QUEUE.queue(lineOf(table)))],
    };
  },
  closing: (words, table) => ({
    text:
      table.ended?.how === 'moderator' &&
      Boolean(queueAt(table)?.line.length) &&
      words.queue.lineCloses,
  }),
};
