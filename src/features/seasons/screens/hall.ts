import type { Page } from '../../../base/paging.ts';
import type { Zone } from '../../../base/time-zone.ts';
import type { EntryPage, HallEntry, HallSection } from '../../../bot/index.ts';
import { clip, type Message } from '../../../platform/delivery/index.ts';
import { button, menu, row } from '../../../platform/discord/components.ts';
import { pageLabel, pagingRows } from '../../../platform/discord/index.ts';
import { bold, dotted, lines, plain, quoted } from '../../../platform/discord/text.ts';
import { drawnNames, leaderboardCard, namesText, rowsInText } from '../../../records/index.ts';
import { dateText, monthAndYear, monthText } from '../../../words/dates.ts';
import type { Words } from '../../../words/en/index.ts';
import { SEASONS } from '../buttons.ts';
import type { Title } from '../model/titles.ts';

/** Discord's limit for a menu's descriptions. */
const LONGEST_DESCRIPTION = 100;

export const hallId = (kind: string, page = 1): string => SEASONS.fame({ kind, page });

/** Such as "Season 2" or "Dec 2026". */
export function periodName(words: Words, { board, isPart }: Omit<Title, 'champions'>): string {
  const season = words.records.season(board.season);
  return board.month ? dotted(monthText(words, board.month.name), isPart && season) : season;
}

export function hallMessage(
  words: Words,
  { kind, label, empty, columns }: HallSection,
  sections: readonly HallSection[],
  entries: Page<HallEntry>,
): Message {
  const { seasons } = words;
  const { rows } = entries;
  const winners = ({ champions }: HallEntry, safe: (name: string) => string): string =>
    champions.length > 0 ? namesText(words, champions, safe) : seasons.noChampion;
  const told = (safe: (name: string) => string): string[] =>
    rows.map((entry) => `${entry.label}: ${dotted(winners(entry, safe), entry.detail)}`);
  const namesOf = drawnNames(
    words,
    rows.flatMap(({ champions }) => champions),
  );
  const scene = {
    title: seasons.hall,
    subtitle: label,
    columns,
    rows: rows
      .filter(({ champions }) => champions.length > 0)
      .map(({ champions, cells }) => ({
        rank: 1,
        names: namesOf(champions),
        cells,
        provisional: false,
        isAsker: false,
      })),
    asker: null,
    footnote: '',
  };
  const choices = rows.map((entry) => ({
    label: entry.label,
    value: entry.value,
    description: clip(winners(entry, plain), LONGEST_DESCRIPTION),
  }));
  return {
    content: lines(
      bold(dotted(scene.title, scene.subtitle, pageLabel(words, entries))),
      rowsInText(told(quoted), told(quoted)[0]),
      rows.length === 0 && empty,
    ),
    pictures:
      scene.rows.length > 0
        ? [{ ...leaderboardCard(scene), alt: lines(scene.title, ...told(plain)) }]
        : [],
    rows: [
      ...(rows.length > 0
        ? [menu(SEASONS.final({ kind, from: entries.page, page: 1 }), choices, seasons.open)]
        : []),
      ...pagingRows(words, entries, (page) => hallId(kind, page)),
      row(
        ...sections.map((other) => other.kind !== kind && button(other.label, hallId(other.kind))),
      ),
    ],
  };
}

/** `from` is the page of the hall from which the entry was opened. */
export const entryMessage = (
  words: Words,
  { page, ...shown }: EntryPage,
  opened: { readonly kind: string; readonly from: number; readonly entry: string },
): Message => ({
  ...shown,
  rows: [
    ...pagingRows(words, page, (to) => SEASONS.final({ ...opened, page: to })),
    row(button(words.buttons.back, hallId(opened.kind, opened.from))),
  ],
});

export function titleEntry(words: Words, title: Title, zone: Zone): HallEntry {
  const { board, champions } = title;
  const { season, month, endedAt } = board;
  const rating = champions[0]?.rating ?? '';
  return {
    label: periodName(words, title),
    champions: champions.flatMap(({ people }) => people),
    detail: !month && words.seasons.ended(dateText(words, endedAt - 1, zone)),
    cells: [...(month ? monthAndYear(words, month.name) : [`${season}`]), `${rating}`],
    value: `${season}/${month?.name ?? ''}`,
  };
}
