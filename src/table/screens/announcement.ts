import type { Message } from '../../platform/delivery/index.ts';
import { bold, channelLink, dotted } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { tellScores } from '../../words/reckoning.ts';
import { isWonByResignation, type MatchRecord } from '../model/record.ts';
import { gameText, headlineOf, winningSeats } from './outcome.ts';
import { keepsScore } from './pictures.ts';
import { rosterOf } from './roster.ts';

/** The one line that tells a channel how a match in one of its threads ended. */
export function announcementMessage(words: Words, record: MatchRecord, threadId: string): Message {
  const { players, setup, scores, ending } = record;
  const names = rosterOf(words, players).quoted;
  const headline = headlineOf(words, record, names);
  return {
    content: dotted(
      winningSeats(record).length > 0 ? `🏆 ${bold(headline)}` : headline,
      gameText(words, setup),
      ending === 'forfeit'
        ? words.table.threads[isWonByResignation(record) ? 'byResignation' : 'byForfeit']
        : keepsScore(setup) && tellScores(setup.rules, scores, names),
      channelLink(threadId),
    ),
  };
}
