import { MINUTE_MS } from '../../base/clock.ts';
import { at } from '../../base/list.ts';
import { sidesOf } from '../../engine/index.ts';
import type { Message } from '../../platform/delivery/index.ts';
import { type Button, button, row } from '../../platform/discord/components.ts';
import {
  channelLink,
  dotted,
  lines,
  mention,
  relativeTime,
  small,
  title,
} from '../../platform/discord/text.ts';
import { takingPart } from '../../platform/mentions/index.ts';
import type { Words } from '../../words/en/index.ts';
import { EXPLAIN, LOBBY, MATCH } from '../buttons.ts';
import { awaitedAt, type Booking, isAbsent } from '../model/table.ts';
import type { TableView } from '../model/view.ts';
import type { AddedTo } from './additions.ts';
import { rosterOf } from './roster.ts';
import { clockText, winText } from './rules.ts';
import { lacksLine } from './status.ts';

// What a booked table shows in place of a lobby, and what it adds to a match and its result.

/** The share of a match's time that is left when its players are warned. */
const WARNING_SHARE = 1 / 4;

/** More sides than this do not fit a phone on a line each. */
const MOST_SIDES_LISTED = 4;

const headingOf = (words: Words, { setup, booking }: TableView): string =>
  title(booking?.heading ?? words.lobby.title(words.presets[setup.preset].name));

function sideLines(words: Words, { seats, setup }: TableView): string[] {
  const { quoted } = rosterOf(words, seats);
  const nameOf = (number: number): string =>
    `${isAbsent(at(seats, number)) ? '⏳' : '✅'} ${quoted[number]}`;
  return sidesOf(setup.rules, seats.length).map((side) => `- ${side.map(nameOf).join(' + ')}`);
}

/** Names those who are ready. The others are named by their mentions. */
function readyLine(words: Words, { seats }: TableView): string | false {
  const ready = rosterOf(words, seats).quoted.filter((_, number) => !isAbsent(at(seats, number)));
  return ready.length > 0 && small(`✅ ${ready.join(', ')}`);
}

/** The two answers to a call. They work on any message, in any channel. */
export const callAnswers = ({ buttons }: Words, table: string): Button[] => [
  button(buttons.ready, LOBBY.sit({ table }), { style: 'green' }),
  button(buttons.leave, LOBBY.leave({ table })),
];

/** In private, for someone whom a booked table waits for. */
export const calledMessage = (
  words: Words,
  { id, channelId }: Pick<TableView, 'id' | 'channelId'>,
): Message => ({
  content: words.booking.called(channelLink(channelId)),
  rows: [row(...callAnswers(words, id))],
});

/** The mentions also add the players to the table's thread. The added text says how the seats came to be so. */
export function readyMessage(
  words: Words,
  table: TableView,
  booking: Booking,
  lacks: readonly string[],
  added: ReturnType<AddedTo>,
): Message {
  const { id, setup, timer } = table;
  const { buttons, booking: said } = words;
  const awaited = awaitedAt(table).map(({ person }) => person.id);
  const rule = booking.absent === 'ends' ? 'ends' : setup.rules.teams ? 'partners' : 'alone';
  const sides = sideLines(words, table);
  const isCrowded = sides.length > MOST_SIDES_LISTED;
  return {
    content: lines(
      headingOf(words, table),
      ...(isCrowded ? [readyLine(words, table)] : sides),
      added.text,
      timer && said.press(awaited.map(mention), relativeTime(timer.dueAt)),
      small(said.absent[rule]),
      !isCrowded && small(dotted(winText(words, setup.rules), clockText(words, setup.pace))),
      lacksLine(words, lacks),
    ),
    rows: [
      row(
        ...callAnswers(words, id),
        button(buttons.howToPlay, EXPLAIN.guide({ table: id })),
        ...added.buttons,
      ),
    ],
    notifies: takingPart(awaited),
  };
}

export function notDealtMessage(words: Words, table: TableView): Message {
  const { quoted } = rosterOf(words, table.seats);
  const absent = quoted.filter((_, number) => isAbsent(at(table.seats, number)));
  const { booking: said } = words;
  return {
    content: lines(
      headingOf(words, table),
      table.ended?.how === 'abandoned' && absent.length > 0 ? said.notReady(absent) : said.closed,
      table.booking?.fixture?.footer,
    ),
  };
}

/** A fixture's result says what comes next, in place of offering a rematch. */
export function withFixture({ booking }: TableView, result: Message): Message {
  if (!booking?.fixture) return result;
  const rows = result.rows?.map((one) => ({
    ...one,
    components: one.components.filter(
      (control) => !('custom_id' in control) || !MATCH.rematch.read(control.custom_id),
    ),
  }));
  return { ...result, content: lines(result.content, booking.fixture.footer), rows };
}

/** It appears with the first move in the last quarter of a fixture's time. */
export function timeWarning(words: Words, table: TableView): Message | undefined {
  const { booking, matchClock, timer, setup } = table;
  if (!booking?.fixture || !timer || !matchClock || !('endsAt' in matchClock)) return undefined;
  const warnAt = matchClock.endsAt - (setup.rules.minutes ?? 0) * MINUTE_MS * WARNING_SHARE;
  if (timer.startedAt < warnAt) return undefined;
  return { content: `⏱️ ${words.booking.warning(relativeTime(matchClock.endsAt))}` };
}
