import type { Move } from '../../../engine/index.ts';
import type { Message } from '../../../platform/delivery/index.ts';
import { button } from '../../../platform/discord/components.ts';
import { bold, lines, sentences, small } from '../../../platform/discord/text.ts';
import type { MatchRecord } from '../../../table/model/index.ts';
import type { AddedTo } from '../../../table/screens/index.ts';
import { positionMessage, readTap, rosterOf, tapOf } from '../../../table/screens/index.ts';
import { tellReason } from '../../../words/advice.ts';
import type { Words } from '../../../words/en/index.ts';
import { moveText } from '../../../words/move-text.ts';
import { REVIEW } from '../buttons.ts';
import { pageRows, reviewMessage, tipName, whyBetter } from './review.ts';
import type { ReviewSheet, Tip } from './review-sheet.ts';

/** Why a move is not the answer, and the answer's reason as a clue. */
function tellMiss(words: Words, { view, worse, reason }: Tip, move: Move): string {
  const said = words.coach.review;
  const tell = tapOf(view, move) === tapOf(view, worse) ? said.sameAgain : said.notBest;
  return lines(
    `❌ ${tell(moveText(words, view, move))}`,
    reason && small(`${said.clue} ${tellReason(words, reason)}`),
  );
}

/** The position of a tip on live buttons, after a tap. It changes nothing in the match. */
export function retryMessage(
  words: Words,
  addedTo: AddedTo,
  record: MatchRecord,
  sheet: ReviewSheet,
  page: number,
  tap: string,
): Message {
  const tip = sheet.tips[page];
  if (!tip) return reviewMessage(words, addedTo, record, sheet, 0);
  const { view, better, worse } = tip;
  const said = words.coach.review;
  const roster = rosterOf(words, record.players);
  const caption = tipName(words, tip, page);
  const tapped = readTap(view, tap);
  const move = tapped.kind === 'move' ? tapped.move : undefined;

  if (move && tapOf(view, move) === tapOf(view, better)) {
    const found = said.found(bold(moveText(words, view, better)));
    const text = sentences(`✅ ${found}`, whyBetter(words, tip));
    const marks = [{ move: better, isGood: true }];
    const shown = positionMessage(words, view, roster, { text, caption, marks });
    return { ...shown, rows: pageRows(words, record, sheet, -1) };
  }
  return positionMessage(words, view, roster, {
    text: move ? tellMiss(words, tip, move) : bold(said.findBetter(moveText(words, view, worse))),
    caption,
    look: tapped.kind === 'look' ? tapped.look : undefined,
    moves: { idOf: (next) => REVIEW.retry({ table: record.id, page, tap: next }) },
    buttons: [button(said.answer, REVIEW.tip({ table: record.id, page }))],
  });
}
