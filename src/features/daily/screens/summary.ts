import { playButton } from '../../../bot/index.ts';
import type { Message } from '../../../platform/delivery/index.ts';
import { row } from '../../../platform/discord/components.ts';
import { distinctNames } from '../../../platform/discord/index.ts';
import {
  bold,
  channelLink,
  lines,
  quoted,
  relativeTime,
  small,
} from '../../../platform/discord/text.ts';
import type { WinsInSpan } from '../../../records/model/index.ts';
import type { Person } from '../../../table/model/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { dailyButton } from '../buttons.ts';
import { type Board, postsLeft, type Summary, type Tries, triesInWeek } from '../model/board.ts';
import { type Calendar, closesAt } from '../model/calendar.ts';
import { dayOf, tallyOn } from '../model/days.ts';
import { titleOf } from './puzzle.ts';

/** A week's results name so many of those who share the most wins, and count the rest. */
const MOST_WINNERS = 3;

const namesOf = ({ daily }: Words, named: readonly Person[], total: number): string[] => [
  ...distinctNames(named).map(quoted),
  ...(total > named.length ? [daily.summary.more(total - named.length)] : []),
];

function dayText(words: Words, board: Board, number: number): string | undefined {
  const { summary } = words.daily;
  const day = dayOf(board, number);
  const { streak } = tallyOn(board, number);
  return (
    day &&
    lines(
      titleOf(words, number),
      summary.solved(day.solved, day.tried),
      day.named.length > 0 && summary.names(namesOf(words, day.named, day.solved)),
      streak > 0 && `🔥 ${summary.streak(streak)}`,
    )
  );
}

function weekText(
  words: Words,
  { matches, winners }: WinsInSpan,
  { tried, solved }: Tries,
): string | false {
  const { week } = words.daily;
  const most = winners[0]?.wins ?? 0;
  const best = winners.filter(({ wins }) => wins === most).map(({ person }) => person);
  return (
    matches + tried > 0 &&
    lines(
      bold(week.title),
      matches > 0 && week.matches(matches),
      most > 0 &&
        `🏆 ${week.mostWins(namesOf(words, best.slice(0, MOST_WINNERS), best.length), most)}`,
      tried > 0 && week.puzzles(solved, tried),
    )
  );
}

/** The post for when puzzle `number` closes. `week` is given if that puzzle ends one. */
export function summaryMessage(
  words: Words,
  board: Board,
  number: number,
  week?: WinsInSpan,
): Message {
  const { summary } = words.daily;
  const isLast = board.summary !== undefined && postsLeft(board.summary) === 1;
  return {
    content: lines(
      dayText(words, board, number),
      week && weekText(words, week, triesInWeek(board, number)),
      `${bold(summary.isOpen(number + 1))} ${summary.invitation}`,
      isLast && small(summary.willRest),
    ),
    rows: [row(dailyButton(words, { style: 'main' }), week !== undefined && playButton(words))],
  };
}

export function summarySetting(
  { daily }: Words,
  summary: Summary | undefined,
  calendar: Calendar,
): string {
  if (!summary) return daily.summary.off;
  const channel = channelLink(summary.channelId);
  return postsLeft(summary) > 0
    ? daily.summary.on(channel, relativeTime(closesAt(calendar, summary.next)))
    : daily.summary.resting(channel);
}
