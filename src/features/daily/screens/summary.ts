import type { Message } from '../../../platform/delivery/message.ts';
import { row } from '../../../platform/discord/components.ts';
import { distinctNames } from '../../../platform/discord/names.ts';
import { channelLink, lines, quoted, relativeTime } from '../../../platform/discord/text.ts';
import type { Words } from '../../../words/en/index.ts';
import type { Board, Summary, Turnout } from '../model/board.ts';
import { closesAt } from '../model/calendar.ts';
import { tallyOn } from '../model/days.ts';
import { dailyButton } from './buttons.ts';
import { titleOf } from './puzzle.ts';

export function summaryMessage(words: Words, board: Board, day: Turnout): Message {
  const { summary } = words.daily;
  const { number, tried, solved, named } = day;
  const { streak } = tallyOn(board, number);
  const more = solved > named.length ? [summary.more(solved - named.length)] : [];
  return {
    content: lines(
      titleOf(words, number),
      summary.solved(solved, tried),
      named.length > 0 && summary.names([...distinctNames(named).map(quoted), ...more]),
      streak > 0 && `🔥 ${summary.streak(streak)}`,
    ),
    rows: [row(dailyButton(words, { style: 'main' }))],
  };
}

export const summarySetting = ({ daily }: Words, summary: Summary | undefined): string =>
  summary
    ? daily.summary.on(channelLink(summary.channelId), relativeTime(closesAt(summary.next)))
    : daily.summary.off;
