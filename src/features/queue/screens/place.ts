import { mostSeats } from '../../../engine/index.ts';
import type { Message } from '../../../platform/delivery/index.ts';
import { button, row } from '../../../platform/discord/components.ts';
import { userMenu } from '../../../platform/discord/index.ts';
import {
  bold,
  channelLink,
  dotted,
  lines,
  mention,
  small,
  title,
} from '../../../platform/discord/text.ts';
import { awaitedAt, seatOf, type TableView } from '../../../table/model/index.ts';
import { calledMessage, type ScreenHooks } from '../../../table/screens/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { QUEUE } from '../buttons.ts';
import { includes, queueAt } from '../model/queue.ts';
import { LONGEST_RUN } from '../model/rotation.ts';
import { lineOf, namesIn } from './line.ts';

/** The head of the line. The reader's own place is listed too. */
const PLACES_LISTED = 4;

/** Where one person stands: in the line or at the table. Undefined if neither. */
export function placeMessage(words: Words, table: TableView, userId: string): Message | undefined {
  const { buttons, queue: said } = words;
  const { channelId, setup } = table;
  const queue = queueAt(table) ?? { line: [] };
  const names = namesIn(table, queue);
  const index = queue.line.findIndex((entry) => includes(entry, userId));
  const own = queue.line[index];
  const unlisted = queue.line.slice(PLACES_LISTED).filter((entry) => entry !== own).length;
  const told = (text: string): string =>
    lines(
      title(dotted(said.title, channelLink(channelId))),
      text,
      ...queue.line
        .slice(0, PLACES_LISTED)
        .map(
          (entry, place) =>
            `${place + 1}. ${(entry === own ? bold : String)(names.ofEntry(entry))}`,
        ),
      unlisted > 0 && `… ${words.records.more(unlisted)}`,
      own && index >= PLACES_LISTED && bold(`#${index + 1} ${names.ofEntry(own)}`),
      small(said.rules(LONGEST_RUN)),
    );
  const refresh = button(buttons.refresh, QUEUE.queuePlace(lineOf(table)));

  if (table.booking && awaitedAt(table).some(({ person }) => person.id === userId))
    return calledMessage(words, table);
  if (seatOf(table, userId)) {
    const isLeaving = queue.leaving?.includes(userId);
    const toggle = isLeaving
      ? button(buttons.stayOn, QUEUE.queueStay(lineOf(table)))
      : button(buttons.lastMatch, QUEUE.queueLeave(lineOf(table)));
    return { content: told(isLeaving ? said.lastMatch : said.playing), rows: [row(toggle)] };
  }
  if (!own) return undefined;
  const isAlone = setup.rules.teams && own.people.length === 1;
  const hasRoom = !table.round && !table.booking && table.seats.length < mostSeats(setup.rules);
  const partners = userMenu(QUEUE.queuePartner(lineOf(table)), {
    placeholder: said.choosePartner,
    most: 1,
  });
  return {
    content: told(
      lines(
        index === 0 ? said.youAreNext : said.yourPlace(index + 1),
        isAlone && (own.asked ? said.asked(mention(own.asked)) : said.alone),
        hasRoom && said.seatFree,
      ),
    ),
    rows: [
      ...(isAlone ? [partners] : []),
      row(button(buttons.leaveLine, QUEUE.queueLeave(lineOf(table))), refresh),
    ],
  };
}

export const outOfLineMessage = (
  { buttons, queue }: Words,
  line: ReturnType<typeof lineOf>,
): Message => ({
  content: queue.notInLine,
  rows: [row(button(buttons.gotNext, QUEUE.queueAgain(line)))],
});

export const PLACE_HOOK: ScreenHooks = {
  place(words, table, userId) {
    const message = queueAt(table) && placeMessage(words, table, userId);
    return { text: message?.content, rows: message?.rows };
  },
};
