import { at } from '../../base/list.ts';
import { relativeTime, sentences, small } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { awaitedVoters, isForfeitable, votedEnding } from '../model/ending.ts';
import { hasLeft, isAway, isHuman, type Seat, seatNumber } from '../model/table.ts';
import type { TableView } from '../model/view.ts';
import { forfeitingSeats } from '../model/who-won.ts';
import type { Roster } from './roster.ts';

// Lines about the table rather than the tiles, which the table and the hands both show.

export const awaySeats = (table: TableView): number[] =>
  table.seats.flatMap((seat, number) => (isAway(seat) ? [number] : []));

/** Whether a player's time ran out, and they have not moved since. */
export const isLate = (seat: Seat): boolean =>
  isHuman(seat) && seat.presence === 'here' && seat.timeouts > 0;

export const namesOf = (table: TableView, roster: Roster, userIds: readonly string[]): string[] =>
  userIds.map((userId) => at(roster.quoted, seatNumber(table, userId)));

/** Short enough to share a line on a phone. */
export const deadlineText = ({ timer }: Pick<TableView, 'timer'>): string | false =>
  timer?.wait === 'turn' && `⏳ ${relativeTime(timer.dueAt)}`;

/** Told with the move itself. A player reads of their own timeout in `absenceNote`. */
export const timedOutText = (
  words: Words,
  { timedOut }: TableView,
  roster: Roster,
  reader?: number,
): string | false =>
  timedOut !== null && timedOut !== reader && words.play.timedOut(at(roster.quoted, timedOut));

export function lacksLine(words: Words, lacks: readonly string[]): string | false {
  const names = lacks.map(
    (permission) => words.permissions[permission as keyof Words['permissions']],
  );
  return names.length > 0 && small(words.play.lacks(names));
}

function matchTimeLine({ play }: Words, { matchClock, round }: TableView): string | false {
  if (round?.overtime) return `⏱️ ${round.result ? play.levelAtTime : play.timeIsUp}`;
  if (!matchClock || !('endsAt' in matchClock)) return false;
  return small(`⏱️ ${play.timeEnds(relativeTime(matchClock.endsAt))}`);
}

export function forfeitsText(words: Words, table: TableView, roster: Roster): string | false {
  const names = forfeitingSeats(table)
    .filter((seat) => !at(table.seats, seat).resigned)
    .map((seat) => at(roster.quoted, seat));
  return names.length > 0 && words.table.absence.forfeits(names);
}

export function refusalToEnd(words: Words, { seats, voteNews }: TableView, roster: Roster): string {
  const seat = seats.findIndex(({ ticket }) => ticket === voteNews?.by);
  return words.table.told.refused(at(roster.quoted, seat));
}

function voteLine(words: Words, table: TableView, roster: Roster, reader?: number): string | false {
  const { ending } = words.table;
  const { voteNews: news, seats } = table;
  if (
    news?.kind === 'refused' &&
    reader !== undefined &&
    news.to.includes(at(seats, reader).ticket)
  )
    return refusalToEnd(words, table, roster);
  if (table.endVotes.length === 0)
    return (
      isForfeitable(table) &&
      table.timer?.wait !== 'paused' &&
      sentences(ending.claim, forfeitsText(words, table, roster))
    );
  const awaited = awaitedVoters(table).map((seat) => seat.person.id);
  return sentences(
    ending.asked[votedEnding(table)](namesOf(table, roster, table.endVotes)),
    ending.awaited(namesOf(table, roster, awaited)),
  );
}

/** Who is away, and any vote to end. `reader` is the seat whose hand this is. */
export function noticeLines(
  words: Words,
  table: TableView,
  roster: Roster,
  reader?: number,
): (string | false)[] {
  const { timer, seats, timedOut } = table;
  const { absence } = words.table;
  const others = (seatNumbers: number[]): string[] =>
    seatNumbers.flatMap((seat) => (seat === reader ? [] : at(roster.quoted, seat)));
  const away = others(awaySeats(table));
  const late = others(
    seats.flatMap((seat, number) => (isLate(seat) && number !== timedOut ? number : [])),
  );
  const resigned = others(seats.flatMap((seat, number) => (seat.resigned ? number : [])));
  const hasReaderLeft = reader !== undefined && hasLeft(at(seats, reader));
  return [
    late.length > 0 && small(absence.late(late)),
    timer?.wait === 'paused'
      ? sentences(absence.paused(relativeTime(timer.dueAt)), forfeitsText(words, table, roster))
      : away.length > 0 &&
        small(
          sentences(resigned.length > 0 && words.result.resigned(resigned), absence.away(away)),
        ),
    matchTimeLine(words, table),
    !hasReaderLeft && voteLine(words, table, roster, reader),
  ];
}
