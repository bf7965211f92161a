import { at } from '../../base/list.ts';
import { blockOf, type PublicView, type RoundResult, type Rules } from '../../engine/index.ts';
import type { Message } from '../../platform/delivery/index.ts';
import { bold, lines, relativeTime, sentences, small } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import {
  cheerOf,
  tellHand,
  tellResult,
  tellRoundTotals,
  tellScores,
} from '../../words/reckoning.ts';
import { latestMoves, type Names, tellMoves } from '../../words/story.ts';
import type { TableView } from '../model/view.ts';
import { captionOf, keepsScore, showdownPicture } from './pictures.ts';
import type { Roster } from './roster.ts';
import { namesOf, noticeLines } from './status.ts';

/** How a round ended, every hand with its count, and the arithmetic. */
export function resultLines(
  words: Words,
  rules: Rules,
  result: RoundResult,
  roster: Roster,
): string {
  const [ending, ...award] = tellResult(words, rules, result, roster.quoted);
  const pipsCount = result.end !== 'target' && blockOf(rules).hasWinner;
  return lines(
    ending,
    ...(pipsCount ? roster.quoted : []).map(
      (name, seat) => `- ${name}: ${tellHand(words, rules, result, seat)}`,
    ),
    ...(keepsScore({ rules }) ? award : []),
  );
}

/** The same, between the last move and the score. */
export const reckoningLines = (
  words: Words,
  view: PublicView,
  result: RoundResult,
  roster: Roster,
): string =>
  lines(
    sentences(
      ...tellMoves(words, view, latestMoves(view), roster.quoted),
      resultLines(words, view.rules, result, roster),
    ),
    ...tellRoundTotals(words, view, result, roster.quoted),
    keepsScore(view) &&
      bold(words.result.score(tellScores(view.rules, view.scores, roster.quoted))),
  );

/** The pause between two rounds. Every hand is public now, so table and hands show the same. */
export function roundEndMessage(
  words: Words,
  table: TableView,
  view: PublicView,
  result: RoundResult,
  roster: Roster,
): Message {
  const said = words.result;
  const { winners, hands } = result;
  const headline = (names: Names): string =>
    winners.length > 0 ? said.winsRound(winners.map((seat) => at(names, seat))) : said.noWinner;
  const waiting =
    table.timer?.wait === 'next-round' && said.nextDeal(relativeTime(table.timer.dueAt));
  const ready = table.ready.length > 0 && said.ready(namesOf(table, roster, table.ready));
  return {
    content: lines(
      bold(captionOf(words, view)),
      reckoningLines(words, view, result, roster),
      waiting && small(sentences(waiting, ready)),
      ...noticeLines(words, table, roster),
    ),
    pictures: [
      showdownPicture(words, view, roster, {
        hands,
        headline,
        winners,
        celebration: cheerOf(words, view.rules, result),
      }),
    ],
  };
}
