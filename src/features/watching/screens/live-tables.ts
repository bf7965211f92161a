import type { Page } from '../../../base/paging.ts';
import type { Gathering } from '../../../bot/index.ts';
import { mostSeats } from '../../../engine/index.ts';
import type { Message } from '../../../platform/delivery/index.ts';
import { type Button, button, row } from '../../../platform/discord/components.ts';
import { pageLabel } from '../../../platform/discord/index.ts';
import { bold, channelLink, dotted, lines, small, title } from '../../../platform/discord/text.ts';
import type { TableView } from '../../../table/model/index.ts';
import { type AddedTo, keepsScore, rosterOf } from '../../../table/screens/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { sideNames, tellScores } from '../../../words/reckoning.ts';
import { WATCHING } from '../buttons.ts';

/** As many as a phone shows. */
export const TABLES_PER_PAGE = 3;
/** A larger table's names would take the room of the next table. */
const MOST_NAMED = 4;

export interface ListedTable {
  readonly table: TableView;
  /** What the reader can do there besides watching. */
  readonly way: 'join' | 'wait' | null;
}

function tableLines(words: Words, addedTo: AddedTo, table: TableView, number: number): string {
  const { round, setup, seats, booking } = table;
  const names = rosterOf(words, seats).quoted;
  const stage = round
    ? words.play.round(round.number)
    : words.lobby.seats(seats.length, booking ? seats.length : mostSeats(setup.rules));
  const players =
    names.length > MOST_NAMED
      ? dotted(...names.slice(0, MOST_NAMED), `+${names.length - MOST_NAMED}`)
      : round && keepsScore(round)
        ? tellScores(round.rules, round.scores, names)
        : dotted(...(round ? sideNames(round.rules, names) : names));
  return lines(
    `${bold(`${number} · ${words.presets[setup.preset].name}`)} ${channelLink(table.channelId)}`,
    small(dotted(players, stage, addedTo('listed', words, table, number).text)),
  );
}

const gatheringLines = ({ name, channelId, state }: Gathering, number: number): string =>
  lines(`${bold(`${number} · ${name}`)} ${channelLink(channelId)}`, small(state));

function wayIn(
  words: Words,
  addedTo: AddedTo,
  listed: ListedTable | Gathering,
  number: number,
): Button | false {
  if (!('table' in listed)) {
    const [first] = listed.buttons;
    return first !== undefined && { ...first, label: dotted(`${number}`, first.label) };
  }
  const { table, way } = listed;
  if (way === 'wait') return addedTo('listed', words, table, number).buttons[0] ?? false;
  const label = dotted(`${number}`, words.buttons.join);
  return (
    way === 'join' && button(label, WATCHING.tablesJoin({ table: table.id }), { style: 'main' })
  );
}

/** `isPartial`: tables in other channels may be missing. */
export function liveTablesMessage(
  words: Words,
  addedTo: AddedTo,
  listed: Page<ListedTable | Gathering>,
  isPartial: boolean,
): Message {
  const { buttons, watching } = words;
  const { page, pages, total, rows } = listed;
  const first = (page - 1) * TABLES_PER_PAGE + 1;
  const ways = rows.map((one, index) => wayIn(words, addedTo, one, first + index));
  const turn = (label: string, to: number): Button | false =>
    to >= 1 && to <= pages && button(label, WATCHING.tables({ page: to }));
  return {
    content: lines(
      title(dotted(watching.title, pageLabel(words, listed))),
      ...rows.map((one, index) =>
        'table' in one
          ? tableLines(words, addedTo, one.table, first + index)
          : gatheringLines(one, first + index),
      ),
      total === 0 ? watching.noTables : small(watching.howToWatch),
      isPartial && small(watching.partial),
    ),
    rows: [
      ...(ways.some(Boolean) ? [row(...ways)] : []),
      row(
        turn(buttons.previous, page - 1),
        turn(buttons.refresh, page),
        turn(buttons.next, page + 1),
      ),
    ],
  };
}
