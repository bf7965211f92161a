import type { Message } from '../../platform/delivery/index.ts';
import { button, row } from '../../platform/discord/components.ts';
import { fullName, namerOf, pageLabel, pagingButtons } from '../../platform/discord/index.ts';
import {
  bold,
  dotted,
  lines,
  localTime,
  plain,
  quoted,
  relativeTime,
  small,
} from '../../platform/discord/text.ts';
import type { Person } from '../../table/model/index.ts';
import { monthText } from '../../words/dates.ts';
import type { Words } from '../../words/en/index.ts';
import { RECORDS } from '../buttons.ts';
import {
  type BoardQuery,
  type BoardRow,
  type Figures,
  type Leaderboard,
  MEASURES,
} from '../model/types.ts';
import type { LeaderboardRow, LeaderboardScene } from '../pictures/leaderboard.ts';
import { leaderboardCard } from '../pictures/leaderboard.ts';

export const ratingText = ({ rating, provisional }: Figures): string =>
  rating === null ? '–' : `${rating}${provisional ? '?' : ''}`;

/** Heading and cell, the column that is ranked by first. */
function columnsOf(
  { records }: Words,
  by: BoardQuery['by'],
): [string, (row: BoardRow) => number | string][] {
  const rating: [string, (row: BoardRow) => number | string] = [
    records.by.rating,
    (row) => row.rating ?? '–',
  ];
  const wins: typeof rating = [records.by.wins, (row) => row.wins];
  const games: typeof rating = [records.games, (row) => row.games];
  if (by === 'computer-wins')
    return [
      [records.by.wins, (row) => row.computerWins],
      [records.games, (row) => row.computerGames],
    ];
  return by === 'rating' ? [rating, wins, games] : [wins, games, rating];
}

function lineOf({ records }: Words, by: BoardQuery['by'], entry: BoardRow, name: string): string {
  const rated = by !== 'computer-wins' && records.line(ratingText(entry), entry.wins, entry.games);
  const apart =
    (by === 'computer-wins' || entry.computerWins > 0) && records.computerLine(entry.computerWins);
  return `#${entry.rank} ${name}: ${dotted(rated, apart)}`;
}

/** A phone has room for no more rows of text above a board's picture, whose alt text has them all. */
const ROWS_IN_TEXT = 2;

/** A board's rows as text if they are few, and else only the one that matters most. */
export const rowsInText = (all: readonly string[], chief?: string | false | null): string =>
  all.length <= ROWS_IN_TEXT ? lines(...all) : lines(chief && small(chief));

type Period = Pick<Leaderboard, 'season' | 'month'>;

function periodText(words: Words, { season, month }: Period): string {
  const { records } = words;
  if (month) return dotted(monthText(words, month.name), season > 1 && records.season(season));
  return records.season(season);
}

export const boardSubtitle = (words: Words, preset: BoardQuery['preset'], period: Period): string =>
  dotted(preset ? words.presets[preset].name : words.records.allGames, periodText(words, period));

export const monthEndText = ({ records }: Words, { month }: Period): string | null =>
  month && small(records.monthEnds(localTime(month.endsAt), relativeTime(month.endsAt)));

function emptyText({ records }: Words, by: BoardQuery['by']): string {
  return by === 'computer-wins' ? records.emptyComputerBoard : records.emptyBoard;
}

function sceneOf(
  words: Words,
  { by }: BoardQuery,
  board: Leaderboard,
  offPage: BoardRow | null,
): LeaderboardScene {
  const { records } = words;
  const entries = offPage ? [...board.rows, offPage] : board.rows;
  const columns = columnsOf(words, by);
  const nameOf = namerOf(entries.map((entry) => entry.person));
  const sceneRow = (entry: BoardRow): LeaderboardRow => ({
    rank: entry.rank,
    names: [nameOf(entry.person), entry.person.username, '?'],
    cells: columns.map(([, cell]) => `${cell(entry)}`),
    provisional: by === 'rating' && entry.provisional,
    isAsker: entry.person.id === board.own?.person.id,
  });
  const provisional = by === 'rating' && entries.some((entry) => entry.provisional);
  return {
    columns: columns.map(([heading]) => heading),
    rows: board.rows.map(sceneRow),
    asker: offPage && sceneRow(offPage),
    footnote: provisional ? records.provisional : '',
  };
}

/** Others read it too, so it names the asker and never says "you". */
export function leaderboardMessage(
  words: Words,
  query: BoardQuery,
  board: Leaderboard,
  asker: Person,
): Message {
  const { records } = words;
  const { preset, period, by } = query;
  const isOwn = (entry: BoardRow): boolean => entry.person.id === asker.id;
  const offPage = board.rows.some(isOwn) ? null : board.own;
  const entries = offPage ? [...board.rows, offPage] : board.rows;
  const title = by === 'computer-wins' ? records.by[by] : records.leaderboard;
  const scene = sceneOf(words, query, board, offPage);
  const textLine = (entry: BoardRow): string => {
    const name = fullName(entry.person, quoted);
    return lineOf(words, by, entry, isOwn(entry) ? bold(name) : name);
  };
  const idOf = (measure: BoardQuery['by'], page: number): string =>
    RECORDS.ranks({ preset, period, by: measure, page });
  const others = MEASURES.filter((measure) => measure !== by);
  return {
    content: lines(
      bold(dotted(title, boardSubtitle(words, preset, board), pageLabel(words, board))),
      rowsInText(entries.map(textLine), board.own && textLine(board.own)),
      entries.length === 0 && emptyText(words, by),
      board.isAskerAway
        ? small(records.away(fullName(asker, quoted)))
        : entries.length > 0 && !board.own && small(records.unranked(fullName(asker, quoted))),
      monthEndText(words, board),
    ),
    pictures:
      entries.length === 0
        ? []
        : [
            {
              ...leaderboardCard(scene),
              alt: lines(
                title,
                ...entries.map((entry) => lineOf(words, by, entry, fullName(entry.person, plain))),
              ),
            },
          ],
    rows: [
      row(
        ...pagingButtons(words, board, (page) => idOf(by, page)),
        ...others.map((measure) => button(records.by[measure], idOf(measure, 1))),
        button(words.seasons.pairs, RECORDS.pairs({ preset, period, page: 1 })),
      ),
    ],
  };
}
